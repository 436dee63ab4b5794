import { z } from 'zod';
import { instant } from './link-resource.ts';

/** The version of the events' format: the `v1` in a topic's name. */
export const EVENT_FORMAT = 1;

/** The CloudEvents 1.0 attributes that every event has. */
export const envelope = z.object({
  specversion: z.literal('1.0'),
  source: z.string().min(1).max(200),
  time: instant,
  datacontenttype: z.literal('application/json'),
  formatversion: z.literal(EVENT_FORMAT),
});
