import {
  type Click,
  clickCloudEvent,
  EVENT_FORMAT,
  fromClickCloudEvent,
  fromLinkCloudEvent,
  type LinkEvent,
  linkCloudEvent,
  linkKey,
  toClickCloudEvent,
  toLinkCloudEvent,
} from '@shortwire/core';
import { compile } from 'zod';
import type { KafkaClient } from './client.ts';
import { deadLetters } from './dead-letters.ts';
import { kafkaTopic } from './topic.ts';

interface TopicOptions {
  baseUrl: string;
  clickRetentionDays: number;
  linkRetentionDays: number;
}

/** Every click passes through this, and compiled it checks one several times faster. */
const compiledClick = compile(clickCloudEvent);

export const linksTopic = (client: KafkaClient, options: TopicOptions) =>
  kafkaTopic<LinkEvent>(
    client,
    {
      name: `links.v${EVENT_FORMAT}`,
      retentionDays: options.linkRetentionDays,
      keyOf: (event) => linkKey(event.link),
      encode: (event) => toLinkCloudEvent(event, options.baseUrl),
      decode: (json) => fromLinkCloudEvent(linkCloudEvent.parse(json)),
    },
    deadLetters(client, options.linkRetentionDays),
  );

export const clicksTopic = (client: KafkaClient, options: TopicOptions) =>
  kafkaTopic<Click>(
    client,
    {
      name: `clicks.v${EVENT_FORMAT}`,
      retentionDays: options.clickRetentionDays,
      keyOf: linkKey,
      encode: toClickCloudEvent,
      decode: (json) => fromClickCloudEvent(compiledClick.parse(json)),
    },
    deadLetters(client, options.linkRetentionDays),
  );
