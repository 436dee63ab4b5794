// Makes dist/ for the packed SDK: one bundle with no dependency, and declarations that stand alone.
import { execSync } from 'node:child_process';
import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { writeOutOperations } from './operations.ts';

rmSync('dist', { recursive: true, force: true });
await build({ entryPoints: ['src/index.ts'], outfile: 'dist/index.js', bundle: true, format: 'esm', target: 'es2022' });

// Compiling the sources against the written-out types, and a browser's globals, also proves that they fit both.
cpSync('src', 'dist/src', { recursive: true });
writeFileSync('dist/src/operations.ts', await writeOutOperations());
execSync('tsc --project pack/declarations.json', { stdio: ['ignore', 2, 2] });
rmSync('dist/src', { recursive: true });
