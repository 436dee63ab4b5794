import { pipeline, type Readable } from 'node:stream';
import { DecodeStream } from 'encoding-sniffer';

/** Bytes as text. A byte-order mark, which is all that three bytes can hold, overrules `encoding`. */
export const decode = (bytes: Readable, encoding = 'utf-8'): AsyncIterable<string> =>
  pipeline(bytes, new DecodeStream({ defaultEncoding: encoding, maxBytes: 3 }), () => {});
