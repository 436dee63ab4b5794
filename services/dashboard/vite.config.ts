import { defineConfig } from 'vite';
import { compression } from 'vite-plugin-compression2';

export default defineConfig({
  // The Content-Security-Policy allows no data: URL.
  build: { assetsInlineLimit: 0, modulePreload: false, license: { fileName: 'licenses.md' } },
  plugins: [compression({ algorithms: ['brotliCompress', 'gzip'] })],
  server: { proxy: { '/v1': 'http://127.0.0.1:8081' } },
  logLevel: 'warn',
});
