/** Spreads a 32-bit number evenly over all others. Stored rows depend on it, so it is part of their format. */
export function scatter(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

export function scatterText(text: string): number {
  let bits = text.length;
  for (let index = 0; index < text.length; index++) bits = scatter(bits + text.charCodeAt(index));
  return bits;
}
