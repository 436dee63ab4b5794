import { readFileSync } from 'node:fs';
import { defineConfig, type Plugin } from 'vite';
import { compression } from 'vite-plugin-compression2';

const FONTS = ['@fontsource-variable/inter', '@fontsource/geist-mono'];

/** `build.license` sees only what scripts import. */
const fontLicenses: Plugin = {
  name: 'font-licenses',
  generateBundle() {
    const source = FONTS.map((font) => readFileSync(`node_modules/${font}/LICENSE`, 'utf8')).join('\n\n');
    this.emitFile({ type: 'asset', fileName: 'font-licenses.txt', source });
  },
};

export default defineConfig({
  // The Content-Security-Policy allows no data: URL.
  build: { assetsInlineLimit: 0, modulePreload: false, license: { fileName: 'licenses.md' } },
  plugins: [fontLicenses, compression({ algorithms: ['brotliCompress', 'gzip'] })],
  server: { proxy: { '/v1': 'http://127.0.0.1:8081' } },
  logLevel: 'warn',
});
