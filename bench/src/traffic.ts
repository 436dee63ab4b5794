// Made-up links and visitors, the same in every run.
import { createHash } from 'node:crypto';

const digest = (seed: string) => createHash('sha256').update(seed).digest();
const pick = <T>(list: T[], draw: number) => list[draw % list.length] as T;

export interface ShortLink {
  code: string;
  url: string;
}

/** About 100 characters, as campaign links are. */
export function destination(index: number): string {
  const slug = digest(`url ${index}`).toString('hex', 0, 4 + (index % 20));
  return `https://www.site${index % 500}.example.com/articles/${index}/${slug}?utm_source=newsletter&utm_medium=email`;
}

const blink = 'AppleWebKit/537.36 (KHTML, like Gecko)';
const webkit = 'AppleWebKit/605.1.15 (KHTML, like Gecko)';
const chrome = (n: number) => `Chrome/${110 + (n % 30)}.0.${6000 + n}.${n % 200}`;
const iphone = (n: number) => `Mozilla/5.0 (iPhone; CPU iPhone OS ${15 + (n % 4)}_${n % 7} like Mac OS X) ${webkit}`;
const browsers: ((n: number) => string)[] = [
  (n) => `Mozilla/5.0 (Windows NT 10.0; Win64; x64) ${blink} ${chrome(n)} Safari/537.36`,
  (n) => `Mozilla/5.0 (Windows NT 10.0; Win64; x64) ${blink} ${chrome(n)} Safari/537.36 Edg/${110 + (n % 30)}.0.0.0`,
  (n) => `Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) ${blink} ${chrome(n)} Safari/537.36`,
  (n) => `Mozilla/5.0 (Linux; Android ${10 + (n % 6)}; SM-A${100 + n}F) ${blink} ${chrome(n)} Mobile Safari/537.36`,
  (n) => `Mozilla/5.0 (Linux; Android 10; K) ${blink} ${chrome(n)} Mobile Safari/537.36`,
  (n) => `${iphone(n)} Version/${15 + (n % 4)}.${n % 7} Mobile/15E148 Safari/604.1`,
  (n) => `${iphone(n)} Mobile/15E148 Instagram ${300 + n}.0.0.${n % 40}`,
  (n) => `Mozilla/5.0 (X11; Linux x86_64; rv:${110 + (n % 30)}.0) Gecko/20100101 Firefox/${110 + (n % 30)}.0`,
];
const bots = ['Twitterbot/1.0', 'facebookexternalhit/1.1', 'Slackbot-LinkExpanding 1.0', 'curl/8.5.0'];
const languages = ['en-US,en;q=0.9', 'de-DE,de;q=0.9,en;q=0.8', 'pt-BR,pt;q=0.9', 'ja,en-US;q=0.9', 'es-ES,es;q=0.9'];
const referrers = ['https://t.co/', 'https://www.google.com/', 'https://l.facebook.com/', 'https://www.reddit.com/'];
const firstOctets = [2, 5, 14, 24, 31, 41, 46, 58, 66, 73, 81, 92, 103, 117, 151, 177, 189, 201, 213, 220];

/** A visitor's headers: one of about 2,400 user agents (5% are bots), and an address of its own (20% are IPv6). */
export function visitorHeaders(index: number): Record<string, string> {
  const bytes = digest(`visitor ${index}`);
  const draw = (slot: number) => bytes.readUInt16BE(slot * 2);
  const ipv4 = [pick(firstOctets, draw(0)), ...bytes.subarray(2, 5)].join('.');
  const ipv6 = `2a02:${[3, 4, 5].map((slot) => draw(slot).toString(16)).join(':')}::1`;
  return {
    'User-Agent': draw(6) % 20 === 0 ? pick(bots, draw(7)) : pick(browsers, draw(7))(draw(8) % 400),
    Accept: 'text/html,application/xhtml+xml,application/xml;q=0.9,image/avif,image/webp,*/*;q=0.8',
    'Accept-Language': pick(languages, draw(9)),
    'Accept-Encoding': 'gzip, deflate, br, zstd',
    ...(draw(10) % 3 > 0 && { Referer: pick(referrers, draw(11)) }),
    'X-Forwarded-For': draw(12) % 5 === 0 ? ipv6 : ipv4,
  };
}
