/** The ways to make a code. */
export const STRATEGIES = ['snowflake', 'sequential', 'murmur3', 'crc32', 'md5', 'sha1', 'sha256', 'random'] as const;

export type Strategy = (typeof STRATEGIES)[number];
