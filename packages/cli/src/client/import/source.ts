import { createReadStream, createWriteStream, mkdtempSync, type ReadStream, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { Fatal } from '@shortwire/core/fatal';
import { decode } from '../decode.ts';

export const MOST_ROW_CHARACTERS = 2 * 2 ** 20;
const HEAD_CHARACTERS = 60_000;

/** A file that can be read more than once. */
export interface Source {
  head: string;
  /** Its text from the start, and the share of it that has been read. */
  read(): { text: AsyncIterable<string>; share(): number };
}

/** What comes through a pipe is kept in a file until the program ends. */
async function spool(pipe: NodeJS.ReadableStream): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), 'shortwire-import-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  process.once('SIGINT', () => process.exit(130)).once('SIGTERM', () => process.exit(143));
  const path = join(folder, 'input');
  await pipeline(pipe, createWriteStream(path));
  return path;
}

async function open(file: string, encoding: string | undefined): Promise<Source> {
  const path =
    file === '-' ? await spool(process.stdin) : statSync(file).isFile() ? file : await spool(createReadStream(file));
  const { size } = statSync(path);
  function read() {
    const bytes: ReadStream = createReadStream(path);
    return { text: decode(bytes, encoding), share: () => bytes.bytesRead / (size || 1) };
  }
  let head = '';
  for await (const text of read().text) {
    head += text;
    if (head.length > HEAD_CHARACTERS) break;
  }
  return { head, read };
}

export async function openSource(file: string, encoding: string | undefined): Promise<Source> {
  const source = await Promise.resolve()
    .then(() => open(file, encoding && new TextDecoder(encoding).encoding))
    .catch((error: Error) => {
      throw new Fatal(`Cannot read ${file}: ${error.message}.`);
    });
  if (source.head.trim() === '') throw new Fatal(`${file} is empty.`);
  if (source.head.slice(0, 1000).split('\0').length > 4) {
    throw new Fatal(`${file} is not UTF-8 text. Save a workbook as CSV, unpack an archive, or give --encoding.`);
  }
  return source;
}
