import { z } from 'zod';
import { clickCloudEvent } from '../events/click-cloud-event.ts';
import { linkCloudEvent } from '../events/link-cloud-event.ts';
import { instant } from '../events/link-resource.ts';
import type { Endpoint } from './endpoint.ts';
import { codeParams, domainQuery, label, linkCode, requestTime, wholeNumber } from './fields.ts';

export const INTERVALS = ['hour', 'day', 'month'] as const;
export type Interval = (typeof INTERVALS)[number];

const periodQuery = z.strictObject({
  from: requestTime.optional().describe('Included. Without it, the range starts at the first click.'),
  to: requestTime.optional().describe('Not included. Without it, the range ends now.'),
  interval: z.enum(INTERVALS).optional().describe('Without it: `day`, or `month` for more than 2,000 days.'),
  tz: z.string().min(1).max(64).default('UTC').describe('The IANA time zone in which buckets are cut.'),
});

export type PeriodQuery = z.output<typeof periodQuery>;

const breakdown = z
  .array(z.object({ name: z.string(), clicks: z.int() }))
  .describe('Most clicks first. After 100 rows, the rest is one row named `(other)`.');

const linkStats = z
  .object({
    from: instant.describe('The start of the first bucket.'),
    to: instant.describe('The end of the last bucket.'),
    interval: z.enum(INTERVALS),
    tz: z.string(),
    clicks: z.int().describe('All clicks, with `bots` and `importedClicks`.'),
    bots: z.int(),
    importedClicks: z
      .int()
      .describe('Clicks from another shortener. They have no time: they count for all time only, in no bucket or row.'),
    visitors: z.int().describe('An estimate, within 2%. One person on two links is two visitors.'),
    series: z.array(z.object({ start: instant, clicks: z.int() })),
    referrers: breakdown,
    countries: breakdown,
    browsers: breakdown,
    systems: breakdown,
    devices: breakdown,
  })
  .meta({ id: 'LinkStats' });

export type LinkStats = z.infer<typeof linkStats>;

const topLink = z.object({
  id: z.string(),
  code: z.string(),
  domain: z.string().nullable(),
  shortUrl: z.string(),
  url: z.string().nullable().describe('`null` if the store does not know the link.'),
  title: z.string().nullable(),
  clicks: z.int(),
});

const ownerStats = linkStats
  .extend({ topLinks: z.array(topLink).describe('The 10 links with the most clicks, bar deleted ones.') })
  .meta({ id: 'OwnerStats' });

export type OwnerStats = z.infer<typeof ownerStats>;

const RANGE =
  'With neither `from` nor `to`: all time. The range is widened to whole buckets, of which 2,000 are the most.';

export const statsEndpoints = {
  getLinkStats: {
    method: 'get',
    path: '/links/{code}/stats',
    role: 'reader',
    tag: 'Stats',
    summary: "Get a link's stats",
    description: RANGE,
    params: codeParams,
    query: periodQuery.extend(domainQuery.shape),
    responses: { 200: { description: 'The stats.', json: linkStats } },
  },
  getStats: {
    method: 'get',
    path: '/stats',
    role: 'reader',
    tag: 'Stats',
    summary: 'Get the stats of all your links',
    description: `An admin gets every owner's. ${RANGE}`,
    query: periodQuery.extend({ owner: label(100).optional().describe("Only this owner's links.") }),
    responses: { 200: { description: 'The stats.', json: ownerStats } },
  },
  streamClicks: {
    method: 'get',
    path: '/clicks/stream',
    role: 'reader',
    tag: 'Stats',
    summary: 'Watch clicks as they happen',
    description: 'Server-sent events; the data of each is a `ClickEvent`. A listener that falls behind is cut off.',
    query: domainQuery.extend({ code: linkCode.optional().describe("Only this link's clicks.") }),
    responses: { 200: { description: 'A stream with no end.', media: ['text/event-stream'] } },
    problems: ['not_found'],
  },
  readEvents: {
    method: 'get',
    path: '/events',
    role: 'reader',
    tag: 'Events',
    summary: 'Read raw events from a cursor',
    description: 'For the embedded deployment. On a cluster, read the Kafka topics.',
    query: z.strictObject({
      topic: z.enum(['clicks', 'links']),
      cursor: z
        .string()
        .regex(/^\d{1,15}$/, 'must be the nextCursor of an earlier answer')
        .optional()
        .describe('The `nextCursor` of the page before. Without it: the oldest event kept.'),
      limit: wholeNumber(1, 1000, 100),
    }),
    responses: {
      200: {
        description: 'Events of your links, oldest first.',
        json: z.object({
          events: z.array(z.union([clickCloudEvent, linkCloudEvent])),
          nextCursor: z.string().describe('Where to go on from, now or later.'),
          more: z.boolean().describe('Whether to ask again at once. If so, even an empty page is not the end.'),
        }),
      },
    },
    problems: ['read_from_kafka'],
  },
  getAsyncApi: {
    method: 'get',
    path: '/asyncapi.json',
    role: null,
    tag: 'Events',
    summary: 'Get the AsyncAPI document of the topics',
    responses: { 200: { description: 'AsyncAPI 3.0.', json: z.record(z.string(), z.unknown()) } },
  },
} as const satisfies Record<string, Endpoint>;
