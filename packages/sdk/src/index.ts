export type { ClickStreamOptions } from './click-stream.ts';
export { Shortwire } from './client.ts';
export * from './errors.ts';
export type * from './types.ts';
