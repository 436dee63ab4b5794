import { z } from 'zod';
import { clickCloudEvent } from '../events/click-cloud-event.ts';
import { STAGES } from '../ports/pipeline-reports.ts';
import type { Endpoint } from './endpoint.ts';
import { statsEndpoints } from './stats-endpoints.ts';

export const DIGEST_CLICKS = 10;

export const clickDigest = z.object({
  clicks: z.int().describe('How many arrived since the digest before.'),
  ms: z.number().describe('The time since the digest before.'),
  latest: z.array(clickCloudEvent).max(DIGEST_CLICKS).describe('The last of them, oldest first.'),
});

export type ClickDigest = z.infer<typeof clickDigest>;

const stage = z.object({
  name: z.enum(STAGES),
  processes: z.int().describe('How many run it. One that was killed while idle still counts for up to 30 s.'),
  rate: z.number().describe('Link events or clicks a second, over the last 2 s.'),
  lag: z.number().nullable().describe('What waits for it. `null`: it has no queue, or cannot tell.'),
  lagUnit: z.enum(['seconds', 'events', 'bytes', 'clicks']).nullable(),
});

const pipeline = z
  .object({
    deployment: z.enum(['embedded', 'cluster']),
    stages: z.array(stage).describe('Embedded, there is no `relay` and no `projector`.'),
  })
  .meta({ id: 'Pipeline' });

export type Pipeline = z.infer<typeof pipeline>;

export const liveEndpoints = {
  streamClickDigests: {
    method: 'get',
    path: '/clicks/digests',
    role: 'reader',
    tag: 'Stats',
    summary: 'Watch the rate of clicks, and the latest few',
    description:
      'Server-sent events, one a second however many clicks arrive. The data of each is `{clicks, ms, latest}`: ' +
      `how many arrived in the last \`ms\` milliseconds, and up to ${DIGEST_CLICKS} of them as \`ClickEvent\`s.`,
    query: statsEndpoints.streamClicks.query,
    responses: statsEndpoints.streamClicks.responses,
    problems: ['not_found'],
  },
  getPipeline: {
    method: 'get',
    path: '/pipeline',
    role: 'admin',
    tag: 'Operations',
    summary: 'See the rate and lag of each stage, over all processes',
    responses: { 200: { description: 'The stages, in order.', json: pipeline } },
  },
} as const satisfies Record<string, Endpoint>;
