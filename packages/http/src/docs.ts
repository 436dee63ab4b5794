import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import express, { type Express } from 'express';
import { openApiDocument } from './openapi.ts';
import { send } from './send.ts';

const PAGE = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Shortwire API</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="/docs/swagger-ui.css">
<main id="docs"></main>
<script src="/docs/swagger-ui-bundle.js"></script>
<script src="/docs/start.js"></script>
</html>`;

const START = `SwaggerUIBundle({ url: '/v1/openapi.json', dom_id: '#docs', validatorUrl: null });`;

/** The OpenAPI document, and a page at /docs to browse it and try it out. */
export function mountDocs(app: Express) {
  const assets = dirname(createRequire(import.meta.url).resolve('swagger-ui-dist/package.json'));
  let document: string | undefined;
  app.get('/v1/openapi.json', (_, response) => {
    document ??= JSON.stringify(openApiDocument());
    send(response, 200, 'application/json', document);
  });
  app.get('/docs', (_, response) => send(response, 200, 'text/html; charset=utf-8', PAGE));
  app.get('/docs/start.js', (_, response) => send(response, 200, 'text/javascript', START));
  app.use('/docs', express.static(assets, { index: false }));
}
