// The textbook design, tuned: a faster framework, and Redis commands sent in batches.
import fastify from 'fastify';
import { Redis } from 'ioredis';
import { follow } from './follow.ts';

const [port, redisUrl = ''] = process.argv.slice(2);
const redis = new Redis(redisUrl, { enableAutoPipelining: true });

await fastify()
  .get<{ Params: { code: string } }>('/:code', async (request, reply) => {
    const url = await follow(redis, request.params.code, request.headers);
    return url ? reply.redirect(url) : reply.code(404).send();
  })
  .listen({ port: Number(port), host: '127.0.0.1' });
