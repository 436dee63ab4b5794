// The one file that knows the server's schemas, and only as types. Packing writes it out in full (pack/operations.ts).
import type { Answer, Endpoint, endpoints } from '@shortwire/core';
import type { z } from 'zod';

export type { ClickDigest } from '@shortwire/core';

type Body<E> = E extends { body: infer Schema extends z.ZodType } ? z.input<Schema> : undefined;

/** A flag is validated from text, so its input says nothing: its output does. */
type Typed<In, Out> = { [Name in keyof In]: unknown extends In[Name] ? Out[Name & keyof Out] : In[Name] };
type Query<E> = E extends { query: infer Schema extends z.ZodType }
  ? Typed<z.input<Schema>, z.output<Schema>>
  : undefined;

interface Operation<E extends Endpoint> {
  route: `${Uppercase<E['method']>} ${E['path']}`;
  query: Query<E>;
  body: Body<E>;
  answer: Answer<E>;
}

export type Operations = { [Id in keyof typeof endpoints]: Operation<(typeof endpoints)[Id]> };
