import { z } from 'zod';
import { instant } from '../events/link-resource.ts';
import { ROLES } from '../ports/registry.ts';
import type { Endpoint } from './endpoint.ts';
import { host, label } from './fields.ts';

const role = z.enum(ROLES);

const apiKey = z
  .object({
    id: z.string(),
    name: z.string(),
    owner: z.string(),
    role,
    rateLimit: z.int().nullable(),
    createdAt: instant,
  })
  .meta({ id: 'ApiKey' });

export type ApiKeyResource = z.infer<typeof apiKey>;

const createKeyRequest = z.strictObject({
  name: label(100).describe('What the key is for.'),
  owner: label(100).optional().describe("Whose links it makes and sees. The caller's owner unless given."),
  role: role.default('writer'),
  rateLimit: z.int().min(1).max(1e6).nullish().describe("Requests a second, in place of the operator's limit."),
});

const hostEntry = z.object({ host: z.string(), createdAt: instant }).meta({ id: 'Host' });
const oneHost = z.strictObject({ host });

export const adminEndpoints = {
  getCaller: {
    method: 'get',
    path: '/me',
    role: 'reader',
    tag: 'Keys',
    summary: 'See whose key this is',
    responses: { 200: { description: 'The caller.', json: z.object({ keyId: z.string(), owner: z.string(), role }) } },
  },
  createKey: {
    method: 'post',
    path: '/keys',
    role: 'admin',
    tag: 'Keys',
    summary: 'Make an API key',
    body: createKeyRequest,
    responses: { 201: { description: 'The key. It is never shown again.', json: apiKey.extend({ key: z.string() }) } },
  },
  listKeys: {
    method: 'get',
    path: '/keys',
    role: 'admin',
    tag: 'Keys',
    summary: 'List API keys',
    responses: { 200: { description: 'The keys, oldest first.', json: z.object({ keys: z.array(apiKey) }) } },
  },
  revokeKey: {
    method: 'delete',
    path: '/keys/{id}',
    role: 'admin',
    tag: 'Keys',
    summary: 'Revoke an API key',
    params: z.strictObject({ id: label(100) }),
    responses: { 204: { description: 'Revoked. It stops working on every node within a second.' } },
  },
  addDomain: {
    method: 'post',
    path: '/domains',
    role: 'admin',
    tag: 'Domains',
    summary: 'Register a short domain',
    body: oneHost,
    responses: { 201: { description: 'Registered.', json: hostEntry } },
    problems: ['already_exists'],
  },
  listDomains: {
    method: 'get',
    path: '/domains',
    role: 'admin',
    tag: 'Domains',
    summary: 'List the short domains beside the default one',
    responses: { 200: { description: 'The domains, by name.', json: z.object({ domains: z.array(hostEntry) }) } },
  },
  removeDomain: {
    method: 'delete',
    path: '/domains/{host}',
    role: 'admin',
    tag: 'Domains',
    summary: 'Remove a short domain that has no links',
    params: oneHost,
    responses: { 204: { description: 'Removed.' } },
    problems: ['domain_in_use'],
  },
  denyHost: {
    method: 'post',
    path: '/denied-hosts',
    role: 'admin',
    tag: 'Deny list',
    summary: 'Deny a destination host and its subdomains',
    description: 'New links to it are refused, and those that exist stop redirecting.',
    body: oneHost,
    responses: { 201: { description: 'Denied.', json: hostEntry } },
    problems: ['already_exists'],
  },
  listDeniedHosts: {
    method: 'get',
    path: '/denied-hosts',
    role: 'admin',
    tag: 'Deny list',
    summary: 'List the denied hosts',
    responses: { 200: { description: 'The hosts, by name.', json: z.object({ deniedHosts: z.array(hostEntry) }) } },
  },
  allowHost: {
    method: 'delete',
    path: '/denied-hosts/{host}',
    role: 'admin',
    tag: 'Deny list',
    summary: 'Take a host off the deny list',
    params: oneHost,
    responses: { 204: { description: 'Its links work again.' } },
  },
} as const satisfies Record<string, Endpoint>;
