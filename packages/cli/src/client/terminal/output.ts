import { once } from 'node:events';

/** Control codes, line separators, and the overrides that reorder the rest of a line. */
const UNSAFE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** Text from a link or a file, made fit for one line of a terminal. */
export const printable = (text: string): string => text.replace(/[\t\r\n]+/g, ' ').replace(UNSAFE, '\ufffd');

/** One line of JSON. `JSON.stringify` alone leaves the 8-bit control codes as they are. */
export const jsonLine = (value: unknown): string =>
  JSON.stringify(value).replace(UNSAFE, (code) => `\\u${code.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** Writes a result, and waits if its reader is behind. */
export async function print(text: string): Promise<void> {
  if (!process.stdout.write(`${text}\n`)) await once(process.stdout, 'drain');
}

export const printJson = (value: unknown): Promise<void> => print(jsonLine(value));

export function tell(message: string): void {
  // On a terminal, a progress bar may be on the line.
  process.stderr.write(`${process.stderr.isTTY ? '\r\x1b[K' : ''}${printable(message)}\n`);
}

/** Says that something was not done, which the exit status then shows too. */
export function complain(message: string): void {
  tell(`shortwire: ${message}`);
  process.exitCode = 1;
}

/** A reader that has had enough (`| head`) is no error, but a full disk is. Lost messages stop no work. */
export function watchOutput(): void {
  process.stderr.on('error', () => {});
  process.stdout.on('error', ({ code, message }: NodeJS.ErrnoException) => {
    if (code !== 'EPIPE') complain(`Cannot write the output: ${message}.`);
    process.exit();
  });
}
