/** A copy of a Latin-1 text, for a cache to hold. A slice keeps alive the whole journal segment that it was cut from. */
export const detached = (text: string): string => Buffer.from(text, 'latin1').toString('latin1');
