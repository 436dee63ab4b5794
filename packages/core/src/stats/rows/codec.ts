/** How one kind of value is kept in a row. */
export interface Codec<T> {
  /** With no data, the empty value. */
  decode(data?: Buffer): T;
  /** Nothing for a value that needs no row. */
  encode(value: T): Buffer | undefined;
}

export const jsonCodec = <T extends object>(empty: () => T): Codec<T> => ({
  decode: (data) => (data ? JSON.parse(data.toString()) : empty()),
  encode: (value) => (Object.keys(value).length > 0 ? Buffer.from(JSON.stringify(value)) : undefined),
});

/** JSON followed by bytes. */
export function frame(head: unknown, body: Uint8Array): Buffer {
  const json = Buffer.from(JSON.stringify(head));
  const length = Buffer.allocUnsafe(4);
  length.writeUInt32LE(json.length);
  return Buffer.concat([length, json, body]);
}

export function unframe<Head>(data: Buffer): [Head, Buffer] {
  const end = 4 + data.readUInt32LE();
  return [JSON.parse(data.toString('utf8', 4, end)), data.subarray(end)];
}

export const viewOf = (data: Buffer): DataView => new DataView(data.buffer, data.byteOffset, data.length);
