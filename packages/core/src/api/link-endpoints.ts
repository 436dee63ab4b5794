import { z } from 'zod';
import { linkCloudEvent } from '../events/link-cloud-event.ts';
import { linkResource } from '../events/link-resource.ts';
import type { Endpoint } from './endpoint.ts';
import { codeParams, domainQuery, flag, host, label, text, wholeNumber } from './fields.ts';
import { batchRequest, createLinkRequest, editLinkRequest, tag } from './link-requests.ts';
import { problemDocument } from './problem-document.ts';

const countedLink = linkResource
  .extend({ clicks: z.int().optional().describe('With `withClicks`: all its clicks, imported ones included.') })
  .meta({ id: 'CountedLink' });

export type CountedLink = z.infer<typeof countedLink>;

const batchResult = z.union([
  z.object({ status: z.literal([200, 201]), link: linkResource }),
  z.object({ status: z.int().min(400), error: problemDocument }),
]);

export type BatchResult = z.infer<typeof batchResult>;

const idempotent = z.object({
  'idempotency-key': z
    .string()
    .min(1)
    .max(255)
    .optional()
    .describe('For 24 hours, the same key and body give the first answer again.'),
});
const conditional = z.object({
  'if-match': z.string().optional().describe("The link's ETag. If the link has changed since, nothing is done."),
});
const withClicks = flag.describe('Adds `clicks`.');
const cursor = z.string().max(100).optional().describe('The `nextCursor` of the page before.');
const nextCursor = z.string().nullable().describe('`null` on the last page.');
const headers = { ETag: "The link's version, for `If-Match`." };

export const linkEndpoints = {
  createLink: {
    method: 'post',
    path: '/links',
    role: 'writer',
    tag: 'Links',
    summary: 'Shorten a URL',
    description: 'A `text/plain` body is a bare URL. With `Accept: text/plain` the answer is the bare short URL.',
    headers: idempotent,
    body: createLinkRequest,
    textField: 'url',
    responses: {
      200: { description: 'The link that you already have.', json: linkResource, media: ['text/plain'], headers },
      201: { description: 'A new link.', json: linkResource, media: ['text/plain'], headers },
    },
    problems: [
      'invalid_url',
      'invalid_alias',
      'denied_host',
      'unknown_domain',
      'alias_taken',
      'no_free_code',
      'purged',
      'idempotency_mismatch',
    ],
  },
  createLinks: {
    method: 'post',
    path: '/links/batch',
    role: 'writer',
    tag: 'Links',
    summary: 'Shorten up to 1,000 URLs',
    description: 'Each link succeeds or fails alone. Up to 20 of them may have a password.',
    headers: idempotent,
    body: batchRequest,
    maxBodyBytes: 16 * 2 ** 20,
    responses: {
      200: { description: 'A result for each link, in order.', json: z.object({ results: z.array(batchResult) }) },
    },
    problems: ['idempotency_mismatch'],
  },
  listLinks: {
    method: 'get',
    path: '/links',
    role: 'reader',
    tag: 'Links',
    summary: 'List and search links',
    query: z.strictObject({
      q: text(500).optional().describe('Words that must each begin a word of the code, URL, title or tags.'),
      tag: tag.optional(),
      domain: host.optional().describe("Only this domain's links."),
      owner: label(100).optional().describe("Only this owner's links."),
      limit: wholeNumber(1, 1000, 50),
      cursor,
      withClicks,
    }),
    responses: {
      200: { description: 'A page, newest first.', json: z.object({ links: z.array(countedLink), nextCursor }) },
    },
  },
  getLink: {
    method: 'get',
    path: '/links/{code}',
    role: 'reader',
    tag: 'Links',
    summary: 'Get a link',
    params: codeParams,
    query: domainQuery.extend({ withClicks }),
    responses: { 200: { description: 'The link.', json: countedLink, headers } },
  },
  editLink: {
    method: 'patch',
    path: '/links/{code}',
    role: 'writer',
    tag: 'Links',
    summary: 'Edit a link',
    params: codeParams,
    query: domainQuery,
    headers: conditional,
    body: editLinkRequest,
    responses: { 200: { description: 'The link after the change.', json: linkResource, headers } },
    problems: ['invalid_url', 'denied_host', 'version_mismatch'],
  },
  deleteLink: {
    method: 'delete',
    path: '/links/{code}',
    role: 'writer',
    tag: 'Links',
    summary: 'Delete a link',
    params: codeParams,
    query: domainQuery.extend({
      purge: flag.describe('Also erases its destinations, history and stats. It works on a deleted link too.'),
    }),
    headers: conditional,
    responses: { 204: { description: 'Deleted.' } },
    problems: ['version_mismatch'],
  },
  getLinkHistory: {
    method: 'get',
    path: '/links/{code}/history',
    role: 'reader',
    tag: 'Links',
    summary: 'See which key changed a link, how and when',
    description: 'A deleted link keeps its history until it is purged or its code is taken again.',
    params: codeParams,
    query: domainQuery.extend({ limit: wholeNumber(1, 1000, 1000), cursor }),
    responses: {
      200: {
        description: 'Its events, oldest first.',
        json: z.object({ events: z.array(linkCloudEvent), nextCursor }),
      },
    },
  },
  getLinkQr: {
    method: 'get',
    path: '/links/{code}/qr',
    role: 'reader',
    tag: 'Links',
    summary: 'Get the short URL as a QR code',
    params: codeParams,
    query: domainQuery.extend({
      format: z.enum(['svg', 'png']).default('svg'),
      size: wholeNumber(128, 1024, 512).describe('Width and height in pixels.'),
    }),
    responses: { 200: { description: 'The image.', media: ['image/svg+xml', 'image/png'] } },
  },
} as const satisfies Record<string, Endpoint>;
