import config from './jest.config.js';

// The store's and the rollups' suites once more, and tests/sharded, on a MongoDB of two shards.
export default {
  ...config,
  testMatch: ['**/adapters/src/{store,rollups,cluster/store}/*.test.ts', '**/tests/sharded/*.test.ts'],
  testPathIgnorePatterns: ['/node_modules/'],
  testTimeout: 120_000,
  globalSetup: './infra/src/testing/sharded-setup.ts',
};
