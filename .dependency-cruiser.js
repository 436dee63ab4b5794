// Imports run cli → services, adapters, sdk, http → core. Tests may reach further, to stand on real adapters.
const tests = ['\\.test\\.ts$', '/testing/'];
const workspace = '^(packages|services|infra|bench|tests)/';
const drivers = 'node_modules/(kafkajs|mongodb|ioredis|better-sqlite3)/';

const forbid = (name, from, to) => ({ name, severity: 'error', from: { pathNot: tests, ...from }, to });

export default {
  forbidden: [
    forbid('no-cycle', {}, { circular: true }),
    forbid('no-unresolved-import', { pathNot: [] }, { couldNotResolve: true }),
    forbid(
      'package-imports-only-core',
      { path: '^packages/(core|sdk|http|adapters)/' },
      { path: workspace, pathNot: '^packages/(core|$1)/' },
    ),
    forbid(
      'service-imports-only-core-and-http',
      { path: '^services/([^/]+)/', pathNot: [...tests, '^services/dashboard/'] },
      { path: workspace, pathNot: '^(packages/(core|http)|services/$1)/' },
    ),
    forbid(
      'dashboard-imports-only-core-http-and-sdk',
      { path: '^services/dashboard/' },
      { path: workspace, pathNot: '^(packages/(core|http|sdk)|services/dashboard)/' },
    ),
    forbid('only-adapters-import-drivers', { path: '^(services|packages/(?!adapters/))' }, { path: drivers }),
    forbid(
      'product-imports-no-test-code',
      { path: '^(packages|services)/' },
      { path: ['^(infra|bench|tests)/', ...tests], pathNot: 'node_modules/' },
    ),
  ],
  options: {
    // TypeScript 7 has no JavaScript API to parse with. A patch has swc read TSX.
    parser: 'swc',
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '^(packages|services)/[^/]+/dist/' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default', 'types'] },
  },
};
