// The textbook design.
import express from 'express';
import { Redis } from 'ioredis';
import { follow } from './follow.ts';

const [port, redisUrl = ''] = process.argv.slice(2);
const redis = new Redis(redisUrl);

express()
  .get('/:code', async (request, response) => {
    const url = await follow(redis, request.params.code, request.headers);
    if (url) response.redirect(url);
    else response.sendStatus(404);
  })
  .listen(Number(port), '127.0.0.1');
