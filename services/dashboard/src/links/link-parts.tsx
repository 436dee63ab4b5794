import type { CountedLink, Link } from '@shortwire/sdk';
import { CornerDownRight, Gauge, Hourglass, Lock, type LucideIcon, Split } from 'lucide-preact';
import { Link as Anchor } from 'wouter-preact';
import { address, type LinkName, linkAddress } from '../shell/address.ts';
import { formatCount, formatDateTime, plural, withoutScheme } from '../ui/format.ts';
import { tintOf } from '../ui/tint.ts';

type NamedLink = LinkName & Pick<Link, 'shortUrl'>;

/** Reads as the short URL, and leads to the link's page. */
export function ShortLink({ link }: { link: NamedLink }) {
  return (
    <Anchor class="short-link clip" href={linkAddress(link)}>
      <ShortUrl link={link} />
    </Anchor>
  );
}

export const ShortUrl = ({ link }: { link: NamedLink }) => (
  <bdi dir="ltr">
    <span>{prefixOf(link)}</span>
    {link.code}
  </bdi>
);

/** A code's slashes stay in its short URL, and its other letters may be encoded there. */
const prefixOf = ({ shortUrl, code }: NamedLink) =>
  `${withoutScheme(shortUrl).split('/').slice(0, -code.split('/').length).join('/')}/`;

export const readableUrl = (link: NamedLink) => prefixOf(link) + link.code;

export const Destination = ({ url }: { url: string }) => (
  <span class="destination">
    <CornerDownRight />
    <a class="clip" href={url} title={url} target="_blank" rel="noreferrer">
      {withoutScheme(url)}
    </a>
  </span>
);

/** The first letter of the destination's site. Its own icon would have to come from a third party. */
export function SiteMark({ url }: { url: string }) {
  const site =
    withoutScheme(url)
      .replace(/^www\./, '')
      .split('/')[0] ?? '';
  return (
    <span class={`site-mark ${tintOf(site)}`} aria-hidden="true">
      {site[0]}
    </span>
  );
}

export const Tags = ({ tags, most = Infinity }: { tags: string[]; most?: number }) => (
  <>
    {tags.slice(0, most).map((tag) => (
      <Anchor key={tag} class={`pill ${tintOf(tag)}`} href={address('/', { tag })} title={`Links tagged ${tag}`}>
        <span class="clip">{tag}</span>
      </Anchor>
    ))}
    {tags.length > most && (
      <span class="pill" title={tags.slice(most).join(', ')}>
        +{tags.length - most}
      </span>
    )}
  </>
);

export function Status({ link: { disabled, expiresAt, notBefore } }: { link: CountedLink }) {
  if (disabled) return <span class="pill">Disabled</span>;
  if (expiresAt && Date.parse(expiresAt) <= Date.now()) return <span class="pill red">Expired</span>;
  return notBefore && Date.parse(notBefore) > Date.now() ? <span class="pill amber">Scheduled</span> : null;
}

/** What sets a link apart from a plain redirect. */
export function traitsOf(link: Link): [LucideIcon, string][] {
  const { notBefore, expiresAt, maxClicks, rules } = link;
  const routing = rules.some((rule) => 'weight' in rule) ? 'variant' : 'rule';
  const traits: [LucideIcon, unknown][] = [
    [Lock, link.protected && 'Asks for a password'],
    [Hourglass, notBefore && `From ${formatDateTime(notBefore)}`],
    [Hourglass, expiresAt && `Until ${formatDateTime(expiresAt)}`],
    [Gauge, maxClicks && `At most ${formatCount(maxClicks)} ${plural(maxClicks, 'click')}`],
    [Split, rules.length && `${rules.length} ${plural(rules.length, routing)}`],
  ];
  return traits.filter((trait): trait is [LucideIcon, string] => typeof trait[1] === 'string');
}
