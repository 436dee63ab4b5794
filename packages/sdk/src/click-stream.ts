import { createParser } from 'eventsource-parser';
import { onAbort, sleep } from './abort.ts';
import { pauseMs } from './retry.ts';
import type { Transport } from './transport.ts';
import type { CallOptions, ClickEvent, Query } from './types.ts';

export type ClickStreamOptions = Query<'streamClicks'> &
  CallOptions & {
    /** Called each time that the server starts to listen: at first, and after every lost connection. */
    onOpen?(): void;
  };

/** The server sends a comment every 15 s, so a longer silence is a dead connection. */
const LONGEST_SILENCE_MS = 45_000;

async function* readClicks(body: ReadableStream<Uint8Array>, signal: AbortSignal | undefined) {
  const reader = body.getReader();
  const hangUp = () => reader.cancel().catch(() => {});
  const decoder = new TextDecoder();
  const clicks: ClickEvent[] = [];
  const parser = createParser({ onEvent: ({ data }) => clicks.push(JSON.parse(data)) });
  let unwatch: (() => void) | undefined;
  try {
    unwatch = onAbort(signal, hangUp);
    for (;;) {
      const silence = setTimeout(hangUp, LONGEST_SILENCE_MS);
      const chunk = await reader.read().catch(() => undefined);
      clearTimeout(silence);
      if (!chunk?.value) return;
      parser.feed(decoder.decode(chunk.value, { stream: true }));
      yield* clicks.splice(0);
    }
  } finally {
    unwatch?.();
    await hangUp();
  }
}

export async function* streamClicks(transport: Transport, { onOpen, ...options }: ClickStreamOptions) {
  for (;;) {
    const body = await transport.send('streamClicks', { options }, /event-stream/, async ({ body }) => body);
    onOpen?.();
    if (body) yield* readClicks(body, options.signal);
    await sleep(pauseMs(1), options.signal);
  }
}
