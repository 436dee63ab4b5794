import { z } from 'zod';
import { LINK_EVENT_TYPES, type LinkEvent } from '../link/link-event.ts';
import { WITHHELD_HASH } from '../link/password.ts';
import { EVENT_FORMAT, envelope } from './envelope.ts';
import { linkResource, toInstant, toLinkResource } from './link-resource.ts';

export const linkCloudEvent = envelope
  .extend({
    id: z.string().describe("The link's id and version, joined by `-`."),
    type: z.enum(LINK_EVENT_TYPES),
    actor: z.string().describe('The id of the API key that made the change.'),
    traceparent: z.string().optional(),
    data: linkResource,
  })
  .meta({ id: 'LinkEvent' });

export type LinkCloudEvent = z.infer<typeof linkCloudEvent>;

export const toLinkCloudEvent = (event: LinkEvent, baseUrl: string): LinkCloudEvent => ({
  specversion: '1.0',
  id: `${event.link.id}-${event.link.version}`,
  source: '/shortwire/write',
  type: event.type,
  time: toInstant(event.time),
  datacontenttype: 'application/json',
  formatversion: EVENT_FORMAT,
  actor: event.actor,
  traceparent: event.traceparent,
  data: toLinkResource(event.link, baseUrl),
});

export function fromLinkCloudEvent({ type, time, actor, traceparent, data }: LinkCloudEvent): LinkEvent {
  const { shortUrl: _, protected: hasPassword, ...fields } = data;
  const link = {
    ...fields,
    domain: data.domain ?? '',
    notBefore: data.notBefore === null ? null : Date.parse(data.notBefore),
    expiresAt: data.expiresAt === null ? null : Date.parse(data.expiresAt),
    createdAt: Date.parse(data.createdAt),
    updatedAt: Date.parse(data.updatedAt),
    passwordHash: hasPassword ? WITHHELD_HASH : null,
    deleted: type === 'UrlDeleted',
    purged: type === 'UrlDeleted' && data.url === '',
  };
  return { type, link, time: Date.parse(time), actor, traceparent };
}
