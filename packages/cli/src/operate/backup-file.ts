import { createReadStream, createWriteStream } from 'node:fs';
import { rename, rm, stat } from 'node:fs/promises';
import { pipeline as connect } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import {
  type Claim,
  type ClicksTaken,
  Fatal,
  type LinkEvent,
  type Numbering,
  type PackedLink,
  type RegistryKind,
  type RegistryRecords,
  type StatsRecord,
} from '@shortwire/core';
import split from 'split2';

const FORMAT = 1;
const HEADER = /^\["shortwire-backup",\{"format":(\d+)/;
const GROUP_RECORDS = 1000;
const GROUP_CHARACTERS = 4_000_000;

/** A backup is gzip over JSON lines, each `[kind, record]`, between a header and an end line that counts them. */
interface Records {
  stats: StatsRecord;
  event: Omit<LinkEvent, 'link'> & { link: PackedLink };
  claim: Claim;
  clicksTaken: ClicksTaken;
  registry: { kind: RegistryKind; record: RegistryRecords[RegistryKind] };
  adminKey: string;
  numbering: Numbering;
}

export type Group = { [Kind in keyof Records]: { kind: Kind; records: Records[Kind][] } }[keyof Records];

const line = (kind: string, record: unknown) => `${JSON.stringify([kind, record])}\n`;

/** A file system's or zlib's error, as opposed to a store's or our own. */
const isSystemError = (error: unknown): error is NodeJS.ErrnoException =>
  typeof (error as NodeJS.ErrnoException | undefined)?.errno === 'number';

async function* linesOf(file: string): AsyncGenerator<string> {
  // An error at any stage reaches the last one, and so this loop.
  yield* connect(createReadStream(file), createGunzip({ chunkSize: 256 * 1024 }), split(), () => {});
}

async function isBackup(file: string): Promise<boolean> {
  const lines = linesOf(file);
  const first = await lines.next().catch(() => undefined);
  await lines.return(undefined);
  return HEADER.test(first?.value ?? '');
}

/** The file appears whole or not at all, and only its owner can read it. It replaces nothing but an earlier backup. */
export async function writeBackup(file: string, groups: AsyncIterable<Group>): Promise<void> {
  const existing = await stat(file).catch(() => undefined);
  if (existing && !(existing.isFile() && (existing.size === 0 || (await isBackup(file))))) {
    throw new Fatal(`${file} exists and is not a Shortwire backup. Choose another name.`);
  }

  async function* lines() {
    let count = 0;
    yield line('shortwire-backup', { format: FORMAT, time: new Date() });
    for await (const { kind, records } of groups) {
      count += records.length;
      yield records.map((record) => line(kind, record)).join('');
    }
    yield line('end', count);
  }

  const draft = `${file}.${process.pid}.partial`;
  try {
    const gzip = createGzip({ level: 3, chunkSize: 256 * 1024 });
    await pipeline(lines, gzip, createWriteStream(draft, { mode: 0o600, flush: true }));
    await rename(draft, file);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => {});
    throw isSystemError(error) ? new Fatal(`Cannot write ${file}: ${error.message}.`) : error;
  }
}

/** Yields a backup's records in groups of one kind. Damage may show only at the end, so read it through before use. */
export async function* readBackup(file: string): AsyncGenerator<Group> {
  const damaged = (how: string) => new Fatal(`${file} is damaged or cut short: ${how}.`);
  const foreign = new Fatal(`${file} is not a Shortwire backup. Give the file as it was written, still compressed.`);
  let group: { kind: string; records: unknown[] } | undefined;
  let [count, size, ended] = [-1, 0, false];
  try {
    for await (const text of linesOf(file)) {
      if (count++ < 0) {
        const format = HEADER.exec(text)?.[1];
        if (format === undefined) throw foreign;
        if (Number(format) === FORMAT) continue;
        throw new Fatal(`${file} has format ${format}, from a later Shortwire. This one reads up to ${FORMAT}.`);
      }
      const [kind, record] = JSON.parse(text);
      if (!group || kind !== group.kind || group.records.length === GROUP_RECORDS || size > GROUP_CHARACTERS) {
        if (group) yield group as Group;
        group = { kind, records: [] };
        size = 0;
      }
      group.records.push(record);
      size += text.length;
      ended = kind === 'end' && record === count - 1;
    }
  } catch (error) {
    if (error instanceof SyntaxError) throw damaged(`line ${count + 1} is not JSON`);
    if (!isSystemError(error)) throw error;
    if (!error.code?.startsWith('Z_')) throw new Fatal(`Cannot read ${file}: ${error.message}.`);
    throw error.message === 'incorrect header check' ? foreign : damaged(error.message);
  }
  if (!ended) throw damaged('some of its lines are missing');
}
