import { clusterServers, describeCluster, freshNamespace, tempDir } from '@shortwire/infra/testing';
import { Mongo } from '../cluster/mongo.ts';
import { mongoRollups } from '../cluster/rollups/index.ts';
import { openSqliteRollups } from '../embedded/rollups/index.ts';
import { countingContract } from './testing/counting-contract.ts';
import { upkeepContract } from './testing/upkeep-contract.ts';

const opened = [];
afterAll(() => Promise.all(opened.map((resource) => resource.close())));

function keep(resource) {
  opened.push(resource);
  return resource;
}

// A store is a function that opens it once more, as another process would.
function sqliteStore(sizes?) {
  const dir = tempDir();
  return () => keep(openSqliteRollups(dir, sizes));
}

function mongoStore(sizes?) {
  const mongo = keep(new Mongo(clusterServers.mongoUrl, freshNamespace()));
  return () => mongoRollups(mongo, sizes);
}

describe('rollups on SQLite', () => {
  countingContract(sqliteStore, 12);
  upkeepContract(sqliteStore, sqliteStore);
});

describeCluster('rollups on MongoDB', () => {
  countingContract(mongoStore, 2);
  upkeepContract(mongoStore, sqliteStore);
});
