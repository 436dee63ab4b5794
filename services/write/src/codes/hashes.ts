import { hash } from 'node:crypto';
import { crc32 } from 'node:zlib';
import murmurhash from 'murmurhash';
import { base62 } from './base62.ts';

const digest = (algorithm: string) => (text: string) => base62(BigInt(`0x${hash(algorithm, text)}`) % 62n ** 7n, 7);

/** The code that each hash strategy makes of a text's UTF-8 bytes. */
export const HASHES = {
  // Least significant byte first, as Guava prints it.
  murmur3(text: string) {
    const bytes = Buffer.alloc(4);
    bytes.writeUInt32LE(murmurhash.v3(Buffer.from(text)));
    return bytes.toString('hex');
  },
  crc32: (text: string) => crc32(text).toString(16).padStart(8, '0'),
  md5: digest('md5'),
  sha1: digest('sha1'),
  sha256: digest('sha256'),
};
