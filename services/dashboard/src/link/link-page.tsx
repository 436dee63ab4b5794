import type { CountedLink } from '@shortwire/sdk';
import { useQuery } from '@tanstack/preact-query';
import { ChevronRight, Pencil, QrCode, Unlink } from 'lucide-preact';
import { Link } from 'wouter-preact';
import { LinkDialog, type LinkDialogName, LinkMenu } from '../links/link-actions.tsx';
import { Destination, ShortUrl, SiteMark, Status, Tags, traitsOf } from '../links/link-parts.tsx';
import { linkQueryKey } from '../links/link-queries.ts';
import { here, onDomain, setParams, useParams } from '../shell/address.ts';
import { isProblem, useSession } from '../shell/session.ts';
import { Breakdowns } from '../stats/breakdowns.tsx';
import { LiveClicks } from '../stats/live-clicks.tsx';
import { RangePicker, useStats } from '../stats/range.tsx';
import { Totals } from '../stats/totals.tsx';
import { CopyButton } from '../ui/buttons.tsx';
import { formatDate } from '../ui/format.ts';
import { Page } from '../ui/page.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { History } from './history.tsx';

export function LinkPage({ code }: { code: string }) {
  const { api } = useSession();
  const name = { code, domain: useParams().domain ?? null };
  const query = useQuery({ queryKey: linkQueryKey(name), queryFn: () => api.getLink(code, onDomain(name)), gcTime: 0 });
  const crumb = (
    <>
      <Link href="/">Links</Link>
      <ChevronRight />
    </>
  );

  return (
    <Page title={code} crumb={crumb}>
      {isProblem(query.error, 'not_found') ? (
        <Empty icon={Unlink} title="No such link" text="It has been deleted, or it belongs to another owner." />
      ) : (
        <Loaded query={query} shape="block">
          {(link) => <LinkView key={link.id} link={link} />}
        </Loaded>
      )}
    </Page>
  );
}

function LinkView({ link }: { link: CountedLink }) {
  const { tab, dialog } = useParams();
  const showsHistory = tab === 'history';
  return (
    <>
      <Summary link={link} open={(name) => setParams({ dialog: name })} />
      <div class="toolbar">
        <nav class="tabs" aria-label="About this link">
          <Link href={here({ tab: null })} aria-current={showsHistory ? undefined : 'page'}>
            Stats
          </Link>
          <Link href={here({ tab: 'history' })} aria-current={showsHistory ? 'page' : undefined}>
            History
          </Link>
        </nav>
        {!showsHistory && <RangePicker />}
      </div>
      {showsHistory ? <History link={link} /> : <Stats link={link} />}
      <LinkDialog name={dialog} link={link} onClose={() => setParams({ dialog: null })} />
    </>
  );
}

function Summary({ link, open }: { link: CountedLink; open(dialog: LinkDialogName): void }) {
  const { canWrite, isAdmin } = useSession();
  return (
    <section class="summary" aria-label="The link">
      <SiteMark url={link.url} />
      <div class="link-text">
        <div class="line">
          <a class="short-link clip" href={link.shortUrl} target="_blank" rel="noreferrer">
            <ShortUrl link={link} />
          </a>
          <CopyButton text={link.shortUrl} />
          <Status link={link} />
        </div>
        <Destination url={link.url} />
        <div class="facts">
          {link.title && <bdi class="link-title clip">{link.title}</bdi>}
          <span>
            Made {formatDate(link.createdAt)} {isAdmin && `by ${link.owner}`}
          </span>
          {traitsOf(link).map(([Icon, text]) => (
            <span key={text} class="line">
              <Icon /> {text}
            </span>
          ))}
          <span class="line tags">
            <Tags tags={link.tags} />
          </span>
        </div>
      </div>
      <div class="line actions">
        <button type="button" class="button" onClick={() => open('qr')}>
          <QrCode /> QR code
        </button>
        {canWrite && (
          <button type="button" class="button" onClick={() => open('edit')}>
            <Pencil /> Edit
          </button>
        )}
        {canWrite && <LinkMenu link={link} open={open} />}
      </div>
    </section>
  );
}

function Stats({ link }: { link: CountedLink }) {
  const { api } = useSession();
  const query = useStats(link.id, (period) => api.getLinkStats(link.code, { ...onDomain(link), ...period }));
  return (
    <>
      <Loaded query={query} shape="block">
        {(stats) => <Totals stats={stats} />}
      </Loaded>
      <div class="cards">
        <LiveClicks link={link} />
        {query.data && <Breakdowns stats={query.data} />}
      </div>
    </>
  );
}
