import { isUtf8 } from 'node:buffer';
import { type Endpoint, Problem } from '@shortwire/core';
import express, { type Request, type Response } from 'express';
import type { Room } from './body-budget.ts';

const MIB = 2 ** 20;
const DEEPEST = 16;
/** Parsing costs by the value, not by the byte. This leaves 250 for each link of a full batch. */
const MOST_VALUES = 250_000;

const [QUOTE, BACKSLASH, COMMA, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = Buffer.from('"\\,[]{}');

/** Refuses JSON that would hold up the process while it is parsed. */
function checkNesting(bytes: Buffer) {
  let depth = 0;
  let values = 0;
  let inString = false;
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte === QUOTE) inString = !inString;
    else if (inString) at += byte === BACKSLASH ? 1 : 0;
    else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) depth--;
    else if (byte === COMMA) values++;
    else if (byte === OPEN_LIST || byte === OPEN_OBJECT) {
      values++;
      if (++depth > DEEPEST) throw new Problem('invalid_request', `The body is nested more than ${DEEPEST} deep.`);
    }
  }
  if (values > MOST_VALUES) throw new Problem('body_too_large', 'The body has over 250,000 values. Send less at once.');
}

function checkText(bytes: Buffer, charset: string) {
  if (charset === 'utf-8' && !isUtf8(bytes)) throw new Problem('invalid_request', 'The body is not valid UTF-8.');
}

function explain(error: Error & { status?: number; type?: string }, limit: number): Problem {
  if (error instanceof Problem) return error;
  if (error.status === 413) return new Problem('body_too_large', `The body may have up to ${limit / MIB} MiB.`);
  if (error.status === 415) return new Problem('unsupported_media_type', `Send plain UTF-8: ${error.message}.`);
  const fault = error.type === 'entity.parse.failed' ? 'is not valid JSON' : 'could not be read';
  return new Problem('invalid_request', `The body ${fault}: ${error.message}.`);
}

/** A body of unknown length takes its room chunk by chunk. Once there is none, no more of it is read. */
function roomTaker(request: Request, response: Response, room: Room, refuse: (error: unknown) => void) {
  return (chunk: Buffer) => {
    try {
      room.take(chunk.length);
    } catch (error) {
      request.pause();
      if (!response.headersSent) response.setHeader('Connection', 'close');
      refuse(error);
    }
  };
}

/** Reads an endpoint's body: JSON or, where it takes that, one line of text. */
export function bodyReader(endpoint: Endpoint) {
  const { textField } = endpoint;
  const limit = endpoint.maxBodyBytes ?? MIB;
  const options = { limit, type: () => true, inflate: false };
  const readText = express.text({ ...options, verify: (_in, _out, bytes, charset) => checkText(bytes, charset) });
  const readJson = express.json({
    ...options,
    strict: false,
    verify(_in, _out, bytes, charset) {
      if (charset !== 'utf-8') throw new Problem('unsupported_media_type', 'Send JSON as UTF-8.');
      checkText(bytes, charset);
      checkNesting(bytes);
    },
  });

  return async (request: Request, response: Response, room: Room): Promise<unknown> => {
    const type = request.headers['content-type'] ?? '';
    const isText = textField !== undefined && /^text\/plain\s*(;|$)/i.test(type);
    if (!isText && !/^application\/(merge-patch\+)?json\s*(;|$)/i.test(type)) {
      const text = textField ? `, or the bare ${textField} with "Content-Type: text/plain"` : '';
      throw new Problem('unsupported_media_type', `Send JSON with "Content-Type: application/json"${text}.`);
    }
    const length = request.headers['content-length'];
    if (length !== undefined) room.take(Math.min(Number(length), limit));
    let takeRoom: ((chunk: Buffer) => void) | undefined;
    await new Promise<void>((resolve, reject) => {
      if (length === undefined) {
        takeRoom = roomTaker(request, response, room, reject);
        request.on('data', takeRoom);
      }
      (isText ? readText : readJson)(request, response, (error) => (error ? reject(explain(error, limit)) : resolve()));
    }).finally(() => {
      // The rest of a refused body arrives after the room is released, and nothing would release what it took.
      if (takeRoom) request.off('data', takeRoom);
    });
    if (!isText) return request.body;
    const line = String(request.body ?? '').trim();
    if (/[\r\n]/.test(line)) throw new Problem('invalid_request', 'The body has several lines. Send one, or a batch.');
    return { [textField]: line };
  };
}
