import { createCipheriv } from 'node:crypto';

const ROUNDS = 10;
const LEFT = 62 ** 3;
const RIGHT = 62 ** 4;
const AES_BLOCK = 16;

/**
 * A keyed permutation of the numbers below 62^7: a Feistel network over halves of three and four base-62 digits, with
 * AES as its round function. Each round of a whole run of ids is one call into the cipher.
 */
export function permute(hexKey: string, ids: readonly number[]): number[] {
  const cipher = createCipheriv('aes-256-ecb', Buffer.from(hexKey, 'hex'), null);
  const blocks = Buffer.alloc(ids.length * AES_BLOCK);
  let changed = Uint32Array.from(ids, (id) => Math.floor(id / RIGHT));
  let kept = Uint32Array.from(ids, (id) => id % RIGHT);
  for (let round = 0; round < ROUNDS; round++) {
    kept.forEach((half, index) => {
      blocks.writeUInt32BE(half, index * AES_BLOCK);
      blocks[index * AES_BLOCK + 4] = round;
    });
    const noise = cipher.update(blocks);
    const size = round % 2 === 0 ? LEFT : RIGHT;
    [changed, kept] = [kept, changed.map((half, index) => (half + noise.readUIntBE(index * AES_BLOCK, 6)) % size)];
  }
  return Array.from(changed, (left, index) => left * RIGHT + (kept[index] as number));
}
