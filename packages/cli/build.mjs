// Bundles the program into dist/. What the root package depends on (native code, data files) stays outside.
import { chmodSync, cpSync, readFileSync, rmSync } from 'node:fs';
import { build } from 'esbuild';
import { writeNotices } from './notices.mjs';

const root = JSON.parse(readFileSync('../../package.json', 'utf8'));

rmSync('dist', { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: {
    shortwire: 'src/main.ts',
    'redirect-worker': 'src/serve/read/redirect-worker.ts',
    'shipper-thread': 'src/serve/read/shipper-thread.ts',
  },
  outdir: 'dist',
  bundle: true,
  // A command loads only its own chunks, so the clients start without the server's drivers.
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  external: Object.keys(root.dependencies),
  define: { SHORTWIRE_VERSION: JSON.stringify(root.version) },
  banner: {
    js: "import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);",
  },
  metafile: true,
  logLevel: 'warning',
});
cpSync('node_modules/@shortwire/dashboard/dist', 'dist/dashboard', { recursive: true });
chmodSync('dist/shortwire.js', 0o755);
writeNotices('dist/THIRD-PARTY-NOTICES.txt', metafile, '../../services/dashboard');
