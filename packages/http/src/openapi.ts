import {
  type Endpoint,
  type EndpointResponse,
  endpoints,
  PROBLEMS,
  type ProblemCode,
  problemDocument,
} from '@shortwire/core';
import { z } from 'zod';
import { createDocument, type ZodOpenApiOperationObject, type ZodOpenApiPathsObject } from 'zod-openapi';

function problemsOf({ role, params, body, problems = [] }: Endpoint): Set<ProblemCode> {
  const codes: ProblemCode[] = ['invalid_request', 'role_not_served', ...problems];
  if (role) codes.push('unauthorized', 'rate_limited', 'overloaded', 'unavailable');
  if (role && role !== 'reader') codes.push('forbidden');
  if (params) codes.push('not_found');
  if (body) codes.push('body_too_large', 'unsupported_media_type');
  return new Set(codes);
}

function refusals(endpoint: Endpoint) {
  const byStatus: Record<number, string[]> = {};
  for (const code of problemsOf(endpoint)) {
    const { status, title } = PROBLEMS[code];
    byStatus[status] = [...(byStatus[status] ?? []), `\`${code}\`: ${title}.`];
  }
  const content = { 'application/problem+json': { schema: problemDocument } };
  return Object.entries(byStatus).map(([status, lines]) => [status, { description: lines.join(' '), content }]);
}

const response = ({ description, json, media = [], headers = {} }: EndpointResponse) => ({
  description,
  headers: z.object(
    Object.fromEntries(Object.entries(headers).map(([name, what]) => [name, z.string().describe(what)])),
  ),
  content: Object.fromEntries([
    ...(json ? [['application/json', { schema: json }]] : []),
    ...media.map((type) => [type, {}]),
  ]),
});

function operation(operationId: string, endpoint: Endpoint): ZodOpenApiOperationObject {
  const { role, params, query, headers, body, textField } = endpoint;
  const answers = Object.entries(endpoint.responses).map(([status, answer]) => [status, response(answer)]);
  return {
    operationId,
    tags: [endpoint.tag],
    summary: endpoint.summary,
    description: [endpoint.description, role && `Least role: \`${role}\`.`].filter(Boolean).join('\n\n'),
    security: role ? [{ apiKey: [] }] : [],
    requestParams: { ...(params && { path: params }), ...(query && { query }), ...(headers && { header: headers }) },
    requestBody: body && {
      required: true,
      content: { 'application/json': { schema: body }, ...(textField && { 'text/plain': { schema: z.string() } }) },
    },
    responses: Object.fromEntries([...answers, ...refusals(endpoint)]),
  };
}

/** The OpenAPI 3.1 document, made from the schemas that validate. */
export function openApiDocument() {
  const paths: ZodOpenApiPathsObject = {};
  for (const [id, endpoint] of Object.entries<Endpoint>(endpoints)) {
    const path = `/v1${endpoint.path}`;
    paths[path] = { ...paths[path], [endpoint.method]: operation(id, endpoint) };
  }
  return createDocument({
    openapi: '3.1.0',
    info: { title: 'Shortwire', version: '1', description: 'Make, change, find and count short links.' },
    components: { securitySchemes: { apiKey: { type: 'http', scheme: 'bearer' } } },
    paths,
  });
}
