import fc from 'fast-check';
import { formatRecord, journalName, parseRecord } from './record.ts';

const seeded = { seed: 11, numRuns: 1000 };
const latin1 = (min) => fc.integer({ min, max: 255 }).map((code) => String.fromCharCode(code));
// What node:http lets into a header.
const header = fc.string({ unit: fc.oneof(latin1(32), fc.constant('\t')), maxLength: 100 });
const text = fc.string({ unit: 'binary' });

const record = fc.record({
  time: fc.nat(2 ** 31).map((seconds) => seconds * 1000),
  linkId: fc.nat().map(String),
  domain: text,
  code: text,
  owner: text,
  url: fc.webUrl(),
  peer: fc.ipV6(),
  forwardedFor: header,
  referrer: header,
  userAgent: header,
});

function lineOf({ time, linkId, url, peer, forwardedFor, referrer, userAgent, ...link }) {
  const headers = { 'x-forwarded-for': forwardedFor, referer: referrer, 'user-agent': userAgent };
  const line = formatRecord(time, journalName({ id: linkId, ...link }), url, {
    headers,
    socket: { remoteAddress: peer },
  });
  return Buffer.from(line, 'latin1').toString('latin1');
}

test('a record is one line, and reads back as it was', () => {
  const property = fc.property(record, (original) => {
    const [line, ...rest] = lineOf(original).split('\n');
    expect([parseRecord(line), rest]).toEqual([original, ['']]);
  });
  fc.assert(property, seeded);
});

test('a damaged line reads as a record with a real time and link, or as nothing', () => {
  const property = fc.property(
    record,
    fc.nat(80),
    fc.nat(10),
    fc.string({ unit: latin1(0) }),
    (original, at, cut, noise) => {
      const line = lineOf(original).slice(0, -1);
      const parsed = parseRecord(line.slice(0, at) + noise + line.slice(at + cut));
      if (parsed) expect(`${new Date(parsed.time).toISOString()} ${parsed.linkId}`).toMatch(/^\d{4}-.*Z \d+$/);
    },
  );
  fc.assert(property, seeded);
});
