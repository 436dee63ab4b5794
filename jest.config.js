export default {
  roots: ['packages', 'services', 'infra', 'tests'],
  testMatch: ['**/*.test.ts'],
  testPathIgnorePatterns: ['/node_modules/', '/tests/sharded/'],
  extensionsToTreatAsEsm: ['.ts'],
  transform: { '\\.ts$': ['@swc/jest', { jsc: { target: 'es2023' } }] },
  globalSetup: './infra/src/testing/global-setup.ts',
  globalTeardown: './infra/src/testing/global-teardown.ts',
  reporters: ['default', './infra/src/testing/skip-reporter.js'],
  testTimeout: 60_000,
  maxWorkers: 2,
};
