import { signal } from '@preact/signals';
import type { ClickEvent } from '@shortwire/sdk';
import { useEffect, useState } from 'preact/hooks';
import { type LinkName, onDomain } from '../shell/address.ts';
import { queries, signOutIfRefused, useSession } from '../shell/session.ts';

const CLICKS_SHOWN = 6;
const SECONDS_SHOWN = 40;
const RETRY_MS = 5000;

interface Live {
  state: 'connecting' | 'live' | 'lost';
  /** Clicks a second, the latest last. */
  rates: number[];
  /** The latest first. */
  clicks: ClickEvent[];
}

// A browser keeps only six connections to a server, so a tab in the background gives its stream up.
const hidden = signal(document.hidden);
document.addEventListener('visibilitychange', () => {
  hidden.value = document.hidden;
});

/** One link's clicks as they arrive, or all of them. It renders once a second and keeps a fixed amount, at any rate. */
export function useLive(link: LinkName | undefined, paused: boolean): Live {
  const { api } = useSession();
  const [live, setLive] = useState<Live>({ state: 'connecting', rates: Array(SECONDS_SHOWN).fill(0), clicks: [] });
  const [attempt, setAttempt] = useState(0);
  const resting = paused || hidden.value;

  useEffect(() => {
    if (resting) return;
    const leaving = new AbortController();
    let retry: number | undefined;

    async function listen() {
      const onOpen = () => setLive((old) => ({ ...old, state: 'live' }));
      const subject = link && { code: link.code, ...onDomain(link) };
      let wasQuiet = true;
      for await (const { clicks, ms, latest } of api.clickDigests({ ...subject, signal: leaving.signal, onOpen })) {
        setLive((old) => ({
          state: 'live',
          rates: [...old.rates.slice(1), Math.round((clicks * 1000) / Math.max(ms, 1))],
          clicks: [...latest.toReversed(), ...old.clicks].slice(0, CLICKS_SHOWN),
        }));
        // A lone click is in the totals at once; a steady flow waits for their own refresh.
        if (clicks > 0 && wasQuiet) void queries.invalidateQueries({ queryKey: ['stats'] }, { cancelRefetch: false });
        wasQuiet = clicks === 0;
      }
    }

    listen().catch((error) => {
      if (leaving.signal.aborted) return;
      signOutIfRefused(error);
      setLive((old) => ({ ...old, state: 'lost' }));
      retry = window.setTimeout(() => setAttempt(attempt + 1), RETRY_MS);
    });
    return () => {
      leaving.abort();
      clearTimeout(retry);
    };
  }, [api, link?.code, link?.domain, resting, attempt]);

  return live;
}
