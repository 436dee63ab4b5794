import { Fatal } from '@shortwire/core/fatal';
import type { BatchResult, NewLink } from '@shortwire/sdk';
import { connectPatiently } from './connect.ts';
import { type LinkFlags, toSettings } from './link-flags.ts';
import { complain, jsonLine, print } from './terminal/output.ts';

type Flags = LinkFlags & Pick<NewLink, 'alias' | 'strategy' | 'reuse'>;

/** The lines that have arrived, as they arrive: a file goes in batches, and a typed line is answered at once. */
async function* stdinLines(): AsyncGenerator<string[]> {
  const { decode } = await import('./decode.ts');
  let rest = '';
  for await (const text of decode(process.stdin)) {
    const lines = (rest + text).split(/\r\n|\n|\r(?!$)/);
    rest = lines.pop() ?? '';
    if (rest.length > 2 ** 20) throw new Fatal('A line on stdin is longer than 1 MiB. Give one URL a line.');
    yield lines;
  }
  yield [rest];
}

export async function shorten(urls: string[], flags: Flags) {
  const fromStdin = urls.length === 0 || urls.join() === '-';
  if (urls.length === 0 && process.stdin.isTTY) throw new Fatal('Give a URL, or pipe some in, one a line.');
  const { alias, domain, strategy } = flags;
  const settings = { ...(await toSettings(flags)), alias, domain, strategy, reuse: flags.reuse ? undefined : false };
  const client = connectPatiently(flags);
  const isAlone = !fromStdin && urls.length === 1;
  let linesBefore = 0;

  // A refusal leaves an empty line, so that the answers still line up with their URLs.
  function show(result: BatchResult, url: string, line: number): string {
    if ('link' in result) return flags.json ? jsonLine(result.link) : result.link.shortUrl;
    const place = fromStdin ? `line ${line}: ` : isAlone ? '' : `${url}: `;
    complain(place + result.error.detail);
    return flags.json ? jsonLine({ url, error: result.error }) : '';
  }

  for await (const lines of fromStdin ? stdinLines() : [urls]) {
    const asked = lines
      .map((url, at) => ({ url: url.trim(), line: linesBefore + at + 1 }))
      .filter(({ url }) => url !== '' || !fromStdin);
    linesBefore += lines.length;
    const results = await client.shortenMany(asked.map(({ url }) => ({ ...settings, url })));
    const shown = asked.map(({ url, line }, at) => show(results[at] as BatchResult, url, line));
    if (isAlone ? shown[0] : shown.length > 0) await print(shown.join('\n'));
  }
}
