const DIGITS = '0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** A whole number in base 62, padded with zeros to `width`. */
export function base62(value: number | bigint, width = 1): string {
  let digits = '';
  for (let rest = BigInt(value); rest > 0n; rest /= 62n) digits = DIGITS[Number(rest % 62n)] + digits;
  return digits.padStart(width, '0');
}
