import { z } from 'zod';
import type { Click } from '../click/click.ts';
import { DEVICES } from '../link/rules.ts';
import { EVENT_FORMAT, envelope } from './envelope.ts';
import { toInstant } from './link-resource.ts';

const name = z.string().max(300);

export const clickCloudEvent = envelope
  .extend({
    id: z
      .string()
      .regex(/^[1-9]\d{0,14}$/)
      .describe('A number that rises within one `source`.'),
    type: z.literal('UrlClicked'),
    data: z.object({
      linkId: z.string().regex(/^\d{1,15}$/),
      code: name,
      domain: name.nullable().describe('`null` is the default domain.'),
      owner: name,
      url: z.string().describe('Where the visitor was sent.'),
      referrer: name.nullable().describe('The origin of the referring page.'),
      userAgent: z.string().nullable(),
      browser: name.nullable(),
      os: name.nullable(),
      device: z.enum(DEVICES).nullable(),
      country: z.string().length(2).nullable().describe('ISO 3166-1 alpha-2.'),
      bot: z.boolean(),
      visitor: z
        .string()
        .regex(/^[0-9a-f]{16}$/)
        .nullable()
        .describe('A keyed hash of the visitor, different on every link.'),
    }),
  })
  .meta({ id: 'ClickEvent' });

export type ClickCloudEvent = z.infer<typeof clickCloudEvent>;

// Clicks come in order of time, many to a millisecond, and formatting a date costs more than the rest of an event.
let lastTime = Number.NaN;
let lastInstant = '';

export function toClickCloudEvent(click: Click): ClickCloudEvent {
  if (click.time !== lastTime) {
    lastTime = click.time;
    lastInstant = toInstant(click.time);
  }
  return {
    specversion: '1.0',
    id: String(click.sequence),
    source: click.source,
    type: 'UrlClicked',
    time: lastInstant,
    datacontenttype: 'application/json',
    formatversion: EVENT_FORMAT,
    data: {
      linkId: click.linkId,
      code: click.code,
      domain: click.domain || null,
      owner: click.owner,
      url: click.url,
      referrer: click.referrer,
      userAgent: click.userAgent,
      browser: click.browser,
      os: click.os,
      device: click.device,
      country: click.country,
      bot: click.bot,
      visitor: click.visitor,
    },
  };
}

export const fromClickCloudEvent = ({ source, id, time, data }: ClickCloudEvent): Click => ({
  source,
  sequence: Number(id),
  time: Date.parse(time),
  linkId: data.linkId,
  domain: data.domain ?? '',
  code: data.code,
  owner: data.owner,
  url: data.url,
  referrer: data.referrer,
  userAgent: data.userAgent,
  browser: data.browser,
  os: data.os,
  device: data.device,
  country: data.country,
  bot: data.bot,
  visitor: data.visitor,
});
