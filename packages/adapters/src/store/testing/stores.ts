import { LINK_DEFAULTS, linkKey } from '@shortwire/core';
import { clusterServers, describeCluster, freshNamespace, tempDir } from '@shortwire/infra/testing';
import { Mongo } from '../../cluster/mongo.ts';
import { mongoStore } from '../../cluster/store/index.ts';
import { openSqliteStore } from '../../embedded/store/index.ts';

/** Makes an empty store. Each call of `open` is another node's connection to it. */
function newSqlite() {
  const dir = tempDir();
  const opened = [];
  return {
    dir,
    open: () => opened[opened.push(openSqliteStore(dir)) - 1],
    close: () => Promise.all(opened.map((store) => store.close())),
  };
}

export function newMongo() {
  const namespace = freshNamespace();
  const connections = [];
  const connect = () => connections[connections.push(new Mongo(clusterServers.mongoUrl, namespace)) - 1];
  return {
    connect,
    open: () => mongoStore(connect()),
    close: () => Promise.all(connections.map((mongo) => mongo.close())),
  };
}

/** Runs a suite on each kind of store. Its tests share one, and reach it as two nodes: `store` and `other`. */
export function describeStores(name, suite) {
  for (const [describeKind, kind, make] of [
    [describe, 'SQLite', newSqlite],
    [describeCluster, 'MongoDB', newMongo],
  ]) {
    describeKind(`${name} on ${kind}`, () => {
      const nodes = {};
      beforeAll(() => {
        nodes.place = make();
        Object.assign(nodes, { store: nodes.place.open(), other: nodes.place.open() });
      });
      afterAll(() => nodes.place.close());
      suite(nodes, kind);
    });
  }
}

let lastId = 0;

export function newLink(fields = {}) {
  const id = String(++lastId);
  const createdAt = fields.createdAt ?? 1_800_000_000_000 + lastId;
  const url = `https://example.com/${id}`;
  return {
    ...LINK_DEFAULTS,
    id,
    code: `c${id}`,
    owner: 'ann',
    version: 1,
    url,
    createdAt,
    updatedAt: createdAt,
    ...fields,
  };
}

export const edited = (link, fields = {}) => ({
  ...link,
  version: link.version + 1,
  updatedAt: link.updatedAt + 1,
  ...fields,
});
export const deleted = (link) => edited(link, { deleted: true });
export const purged = (link) =>
  edited(link, { deleted: true, purged: true, url: '', title: null, tags: [], rules: [] });

export function eventOf(link) {
  const type = link.deleted ? 'UrlDeleted' : link.version === 1 ? 'UrlShortened' : 'UrlUpdated';
  return { type, link, time: link.updatedAt, actor: 'key1' };
}

export const claimOn = (link, id, fields = {}) => ({ id, key: linkKey(link), version: link.version, ...fields });

export const save = (store, ...links) => store.events.append(links.map((link) => ({ event: eventOf(link) })));

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
