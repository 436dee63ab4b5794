import type { Link } from '@shortwire/core';
import type { Visit } from '../http/exchange.ts';
import { MAX_AGENT_LENGTH } from '../visitor/agent.ts';

/** The first line of every segment. The number is the format's version. */
export const SEGMENT_HEADER = 'shortwire-journal 1\n';

// A record is one line of Latin-1. Its fields are parted by a control character, which no header or URL can hold.
const SEPARATOR = '\x1f';
const MAX_REFERRER_LENGTH = 400;
/** Kept from the end, where the trusted proxies wrote. */
const MAX_FORWARDED_LENGTH = 400;

/** A click as the hot path saw it. Absent headers are empty. */
export interface JournalRecord {
  time: number;
  linkId: string;
  domain: string;
  code: string;
  owner: string;
  url: string;
  peer: string;
  forwardedFor: string;
  referrer: string;
  userAgent: string;
}

export const journalName = ({ id, domain, code, owner }: Link): string =>
  [id, domain, code, owner].map((part) => encodeURIComponent(part.toWellFormed())).join(SEPARATOR);

export function formatRecord(time: number, link: string, url: string, { headers, socket }: Visit): string {
  const forwardedFor = headers['x-forwarded-for']?.slice(-MAX_FORWARDED_LENGTH) ?? '';
  const referrer = headers.referer?.slice(0, MAX_REFERRER_LENGTH) ?? '';
  const userAgent = headers['user-agent']?.slice(0, MAX_AGENT_LENGTH) ?? '';
  return `${time}\x1f${link}\x1f${url}\x1f${socket.remoteAddress ?? ''}\x1f${forwardedFor}\x1f${referrer}\x1f${userAgent}\n`;
}

const decode = (part: string) => (part.includes('%') ? decodeURIComponent(part) : part);

/** Returns nothing for a line that a power cut or a bad disk has damaged. */
export function parseRecord(line: string): JournalRecord | undefined {
  const fields = line.split(SEPARATOR);
  const field = (index: number) => fields[index] as string;
  if (fields.length !== 10 || !/^\d{1,14}$/.test(field(0)) || !/^\d{1,15}$/.test(field(1))) return undefined;
  if (line.includes('\0')) return undefined;
  try {
    return {
      time: Number(field(0)),
      linkId: field(1),
      domain: decode(field(2)),
      code: decode(field(3)),
      owner: decode(field(4)),
      url: field(5),
      peer: field(6),
      forwardedFor: field(7),
      referrer: field(8),
      userAgent: field(9),
    };
  } catch {
    return undefined;
  }
}
