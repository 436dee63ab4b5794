import type { ShortwireProcess } from '@shortwire/infra';
import type { Code, Mishap } from '../history.ts';
import type { Random } from '../random.ts';
import type { Trial } from '../trial.ts';
import { ask, isRefusal } from './ask.ts';

const HOLDS_WITHIN_MS = 1000;
const POPULAR = 100;
const RECENT = 300;

/** A few links get most visits, new ones get many, and any may get one. */
export function pickCode(codes: Code[], random: Random): Code | undefined {
  if (codes.length === 0) return undefined;
  const last = codes.length - 1;
  if (random.percent(50)) return codes[random.between(0, Math.min(POPULAR, last))];
  return codes[random.between(random.percent(50) ? Math.max(0, last - RECENT) : 0, last)];
}

/** `url` is `null` for a 410. */
function judge({ versions, limit }: Code, askedAt: number, url: string | null): Mishap['kind'] | undefined {
  if (url === null && limit) return undefined;
  const seen = versions.findLastIndex((version) => version.url === url);
  if (seen < 0) return 'misdirected';
  const due = versions.findLastIndex(({ acknowledgedAt }) => acknowledgedAt + HOLDS_WITHIN_MS < askedAt);
  return seen < due ? 'stale' : undefined;
}

/** Follows a link, and notes any answer that its history does not allow. HEAD makes no click. */
export async function visit(trial: Trial, via: ShortwireProcess, link: Code, method = 'GET'): Promise<void> {
  const { history, stage } = trial;
  const { code, limit, versions } = link;
  const cachedAt = limit || versions.length > 1 ? undefined : link.cachedAt;
  const { exchange, answer } = await ask(trial, via, `${method} /${code}`, (begun) => {
    const query = method === 'GET' ? `?visit=${history.visits.push(begun) - 1}` : '';
    return stage.deployment.visit(`/${code}${query}`, { via, method });
  });
  const { status } = exchange;
  if (limit) limit[status === 302 ? 'redirects' : status === 410 ? 'refusals' : 'doubtful']++;
  if (!answer) return;
  let kind: Mishap['kind'] | undefined = isRefusal(status) ? 'refused' : 'missing';
  if (status === 302 || status === 410)
    kind = judge(link, exchange.from, answer.headers.location?.split('?')[0] ?? null);
  if (kind)
    history.mishaps.push({
      ...exchange,
      kind,
      isLimited: limit !== undefined,
      cachedAt: versions.length > 1 ? undefined : cachedAt,
    });
}
