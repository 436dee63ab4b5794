import { clickDigest, type Endpoint, endpoints } from '@shortwire/core';
import { compile } from 'json-schema-to-typescript';
import { z } from 'zod';

const each = (describe: (endpoint: Endpoint) => z.ZodRawShape) =>
  z.object(Object.fromEntries(Object.entries<Endpoint>(endpoints).map(([id, one]) => [id, z.object(describe(one))])));

const nothing = z.any().meta({ tsType: 'undefined' });

const requests = each(({ method, path, query = nothing, body = nothing }) => ({
  route: z.literal(`${method.toUpperCase()} ${path}`),
  query,
  body,
}));

const answers = each(({ responses }) => ({
  answer: Object.values(responses).find(({ json }) => json)?.json ?? nothing,
}));

const declare = (name: string, schema: z.ZodType, io: 'input' | 'output') =>
  compile({ ...z.toJSONSchema(schema, { io, target: 'draft-7' }), title: name } as object, name, {
    bannerComment: '',
    additionalProperties: false,
    ignoreMinAndMaxItems: true,
  });

/** What src/operations.ts infers from the server's schemas, written out so that it needs neither them nor zod. */
export async function writeOutOperations(): Promise<string> {
  return (
    [
      await declare('Requests', requests, 'input'),
      await declare('Outputs', z.object({ answers, clickDigest }), 'output'),
      "export type Operations = { [Id in keyof Requests]: Requests[Id] & Outputs['answers'][Id] };",
      "export type ClickDigest = Outputs['clickDigest'];",
    ]
      .join('\n')
      // With the other members' fields on each member of a union, `'error' in result` would not narrow it.
      .replace(/^ *\w+\?: never;?\n/gm, '')
  );
}
