import type { Express } from 'express';
import staticFiles from 'express-static-gzip';

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  // A QR code is fetched with the key, and shown from memory.
  "img-src 'self' blob:",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

/** Serves the built dashboard, from the files that its build has compressed. Every view's address gives its one page. */
export function mountDashboard(app: Express, dir: string) {
  const files = (serveStatic: staticFiles.ExpressStaticGzipOptions['serveStatic']) =>
    staticFiles(dir, { enableBrotli: true, orderPreference: ['br'], index: false, serveStatic });
  const page = files({ cacheControl: false });

  // An asset's name has the hash of its content.
  app.get('/assets/*file', files({ maxAge: '1y', immutable: true }));
  app.get(/^\/(?!(v1|assets|docs)(\/|$))/, (request, response, next) => {
    // A program that has left `/v1` out is better served by the 404.
    if (request.path !== '/' && !request.headers.accept?.includes('text/html')) return next();
    response.set({ 'Content-Security-Policy': POLICY, 'X-Frame-Options': 'DENY', 'Cache-Control': 'no-cache' });
    request.url = '/index.html';
    page(request, response, next);
  });
}
