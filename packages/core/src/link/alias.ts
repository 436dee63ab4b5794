import { Problem } from '../problem.ts';
import { MAX_CODE_LENGTH, RESERVED_CODES } from './link.ts';

// Many scripts write their vowels as marks. A few letters and marks are invisible, and would let two aliases look alike.
const FOREIGN = /[^\p{L}\p{M}\p{Nd}_./-]|\p{Default_Ignorable_Code_Point}|(?<![\p{L}\p{M}])\p{M}/u;

const refuse = (detail: string) => new Problem('invalid_alias', detail);

/** The code that an alias stands for. */
export function parseAlias(typed: string): string {
  const alias = typed.length > MAX_CODE_LENGTH * 8 ? typed : typed.normalize('NFC');
  if (alias === '' || [...alias].length > MAX_CODE_LENGTH) {
    throw refuse(`An alias has 1 to ${MAX_CODE_LENGTH} characters.`);
  }
  const foreign = FOREIGN.exec(alias)?.[0];
  if (foreign !== undefined) {
    const point = foreign.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0');
    throw refuse(`An alias cannot have ${JSON.stringify(foreign)} (U+${point}). Use letters, digits, "-" and "_".`);
  }
  if (/^[./]|[./]$|[./]{2}/.test(alias))
    throw refuse('In an alias, a "." or "/" stands alone between other characters.');
  if (RESERVED_CODES.has(alias)) throw refuse(`The server answers "/${alias}" itself. Choose another alias.`);
  return alias;
}
