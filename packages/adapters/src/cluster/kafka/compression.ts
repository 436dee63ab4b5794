import { decompress as unzstd } from 'fzstd';
import kafkajs from 'kafkajs';
import snappy from 'kafkajs-snappy';
import { decompress as unlz4 } from 'lz4js';

// kafkajs reads only gzip. A batch that a broker or another producer compressed otherwise would block its partition.
const { CompressionCodecs, CompressionTypes } = kafkajs;
const reading = (decompress: (bytes: Uint8Array) => Uint8Array) => () => ({
  decompress: async (bytes: Buffer) => Buffer.from(decompress(bytes)),
});

CompressionCodecs[CompressionTypes.Snappy] = snappy;
CompressionCodecs[CompressionTypes.LZ4] = reading(unlz4);
CompressionCodecs[CompressionTypes.ZSTD] = reading(unzstd);
