import type { CountedLink } from '@shortwire/sdk';
import { MousePointerClick } from 'lucide-preact';
import { Link } from 'wouter-preact';
import { linkAddress } from '../shell/address.ts';
import { CopyButton } from '../ui/buttons.tsx';
import { formatAge, formatCompact, formatDateTime, plural } from '../ui/format.ts';
import { type LinkDialogName, LinkMenu } from './link-actions.tsx';
import { Destination, ShortLink, SiteMark, Status, Tags, traitsOf } from './link-parts.tsx';

export function LinkRow({ link, open }: { link: CountedLink; open(dialog: LinkDialogName): void }) {
  const clicks = link.clicks ?? 0;
  return (
    <li class="link-row">
      <SiteMark url={link.url} />
      <div class="link-text">
        <div class="line">
          <ShortLink link={link} />
          <CopyButton text={link.shortUrl} />
          {link.title && <bdi class="link-title clip roomy">{link.title}</bdi>}
          <Status link={link} />
          {traitsOf(link).map(([Icon, text]) => (
            <span key={text} class="trait roomy" role="img" aria-label={text} title={text}>
              <Icon />
            </span>
          ))}
        </div>
        <div class="line">
          <Destination url={link.url} />
          <time class="roomy" dateTime={link.createdAt} title={formatDateTime(link.createdAt)}>
            {formatAge(link.createdAt)}
          </time>
        </div>
      </div>
      <div class="line tags roomy">
        <Tags tags={link.tags} most={2} />
      </div>
      <Link class="clicks" href={linkAddress(link)}>
        <MousePointerClick class={clicks > 0 ? 'accent' : undefined} /> {formatCompact(clicks)}
        <span class="roomy">{plural(clicks, 'click')}</span>
      </Link>
      <LinkMenu link={link} open={open} />
    </li>
  );
}
