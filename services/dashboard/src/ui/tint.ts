const TINTS = ['blue', 'green', 'violet', 'amber', 'pink', 'teal'];

/** The same name always has the same colour. */
export const tintOf = (name: string) =>
  TINTS[[...name].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % 9973, 0) % TINTS.length];
