import { clickCloudEvent, EVENT_FORMAT, linkCloudEvent } from '@shortwire/core';
import { z } from 'zod';

const KEY = { type: 'string', description: "The link's domain (empty for the default one), a `/`, and its code." };

function message(name: string, summary: string, schema: z.ZodType) {
  // As input, so that the fields which later versions may add are allowed.
  const { $schema: _, id: __, ...payload } = z.toJSONSchema(schema, { target: 'draft-7', io: 'input' });
  return {
    name,
    summary,
    contentType: 'application/cloudevents+json',
    payload: inline(payload),
    bindings: { kafka: { key: KEY } },
  };
}

/** Zod points to a named schema from the root, which in this document is somewhere else. */
function inline({ definitions = {}, ...schema }: Record<string, unknown>): unknown {
  const named = definitions as Record<string, unknown>;
  const resolve = (_: string, value: { $ref?: string } | null) =>
    value?.$ref ? named[value.$ref.replace('#/definitions/', '')] : value;
  return JSON.parse(JSON.stringify(schema, resolve));
}

/** The topics, described by the schemas that check their records. */
export function asyncApiDocument(namespace: string): Record<string, unknown> {
  const topics = {
    links: message('LinkEvent', 'A link was made, changed or deleted. `data` is its whole state.', linkCloudEvent),
    clicks: message('ClickEvent', 'A visitor was redirected. `time` is the time of the click.', clickCloudEvent),
  };
  const each = (describe: (topic: string, event: (typeof topics)['links']) => unknown) =>
    Object.fromEntries(Object.entries(topics).map(([topic, event]) => [topic, describe(topic, event)]));
  return {
    asyncapi: '3.0.0',
    info: {
      title: 'Shortwire events',
      version: String(EVENT_FORMAT),
      description:
        'CloudEvents 1.0 as structured JSON, one event a record. Delivery is at least once, and a repeat has the same ' +
        '`source` and `id`. Order holds within a partition. Ignore the fields that you do not know.',
    },
    channels: each((topic, event) => ({
      address: `${namespace}.${topic}.v${EVENT_FORMAT}`,
      messages: { [event.name]: event },
    })),
    operations: each((topic) => ({ action: 'send', channel: { $ref: `#/channels/${topic}` } })),
  };
}
