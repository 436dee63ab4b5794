import { createParser } from 'eventsource-parser';
import { onAbort, sleep } from './abort.ts';
import { pauseMs } from './retry.ts';
import type { Transport } from './transport.ts';
import type { CallOptions, Query } from './types.ts';

export type ClickStreamOptions = Query<'streamClicks'> &
  CallOptions & {
    /** Called each time that the server starts to listen: at first, and after every lost connection. */
    onOpen?(): void;
  };

/** The server sends a comment every 15 s, so a longer silence is a dead connection. */
const LONGEST_SILENCE_MS = 45_000;

async function* readEvents<Event>(body: ReadableStream<Uint8Array>, signal: AbortSignal | undefined) {
  const reader = body.getReader();
  const hangUp = () => reader.cancel().catch(() => {});
  const decoder = new TextDecoder();
  const events: Event[] = [];
  const parser = createParser({ onEvent: ({ data }) => events.push(JSON.parse(data)) });
  let unwatch: (() => void) | undefined;
  try {
    unwatch = onAbort(signal, hangUp);
    for (;;) {
      const silence = setTimeout(hangUp, LONGEST_SILENCE_MS);
      const chunk = await reader.read().catch(() => undefined);
      clearTimeout(silence);
      if (!chunk?.value) return;
      parser.feed(decoder.decode(chunk.value, { stream: true }));
      yield* events.splice(0);
    }
  } finally {
    unwatch?.();
    await hangUp();
  }
}

export async function* streamClicks<Event>(
  transport: Transport,
  id: 'streamClicks' | 'streamClickDigests',
  { onOpen, ...options }: ClickStreamOptions,
) {
  for (;;) {
    const body = await transport.send(id, { options }, /event-stream/, async ({ body }) => body);
    onOpen?.();
    if (body) yield* readEvents<Event>(body, options.signal);
    await sleep(pauseMs(1), options.signal);
  }
}
