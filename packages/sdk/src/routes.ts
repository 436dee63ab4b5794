import type { Operations } from './operations.ts';
import type { OperationId } from './types.ts';

/** The compiler holds this to the server's endpoints: one that is missing or differs is a type error. */
export const ROUTES: { [Id in OperationId]: Operations[Id]['route'] } = {
  createLink: 'POST /links',
  createLinks: 'POST /links/batch',
  listLinks: 'GET /links',
  getLink: 'GET /links/{code}',
  editLink: 'PATCH /links/{code}',
  deleteLink: 'DELETE /links/{code}',
  getLinkHistory: 'GET /links/{code}/history',
  getLinkQr: 'GET /links/{code}/qr',
  getLinkStats: 'GET /links/{code}/stats',
  getStats: 'GET /stats',
  streamClicks: 'GET /clicks/stream',
  streamClickDigests: 'GET /clicks/digests',
  getPipeline: 'GET /pipeline',
  readEvents: 'GET /events',
  getAsyncApi: 'GET /asyncapi.json',
  getCaller: 'GET /me',
  createKey: 'POST /keys',
  listKeys: 'GET /keys',
  revokeKey: 'DELETE /keys/{id}',
  addDomain: 'POST /domains',
  listDomains: 'GET /domains',
  removeDomain: 'DELETE /domains/{host}',
  denyHost: 'POST /denied-hosts',
  listDeniedHosts: 'GET /denied-hosts',
  allowHost: 'DELETE /denied-hosts/{host}',
};
