import type { Link, LinkPage } from '@shortwire/sdk';
import { keepPreviousData, useQuery } from '@tanstack/preact-query';
import { ChevronLeft, ChevronRight, Link2, SearchX } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { Link as Anchor } from 'wouter-preact';
import { here, useParams } from '../shell/address.ts';
import { useSession } from '../shell/session.ts';
import { Page } from '../ui/page.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { CreateLink } from './create-link.tsx';
import { Filters } from './filters.tsx';
import { LinkDialog, type LinkDialogName } from './link-actions.tsx';
import { LinkRow } from './link-row.tsx';

const PAGE_SIZE = 50;

/** A cursor leads only to older links, so the way back is remembered. After a reload it leads to the first page. */
const cursorBefore = new Map<string, string | undefined>();

export function LinksPage() {
  const { api, canWrite } = useSession();
  const { q, tag, cursor } = useParams();
  const [dialog, setDialog] = useState<{ name: LinkDialogName; link: Link }>();
  const query = useQuery({
    queryKey: ['links', q, tag, cursor],
    queryFn: ({ signal }) => api.listLinks({ q, tag, cursor, limit: PAGE_SIZE, withClicks: true, signal }),
    placeholderData: keepPreviousData,
    refetchInterval: 15_000,
  });

  const nothing = () =>
    q || tag || cursor ? (
      <Empty
        icon={SearchX}
        title="No links match"
        text="Search finds the beginnings of words in a link’s code, URL, title and tags."
      >
        <Anchor class="button" href="/">
          Show all links
        </Anchor>
      </Empty>
    ) : (
      <Empty
        icon={Link2}
        title="No links yet"
        text={
          canWrite ? 'Paste a URL above and press Enter to make your first.' : 'Links appear here once they are made.'
        }
      />
    );

  const list = ({ links, nextCursor }: LinkPage) => (
    <>
      <ul class="card links" aria-label="Links" aria-busy={query.isPlaceholderData}>
        {links.map((link) => (
          <LinkRow key={link.id} link={link} open={(name) => setDialog({ name, link })} />
        ))}
      </ul>
      <Pager cursor={cursor} nextCursor={nextCursor} />
    </>
  );

  return (
    <Page title="Links">
      {canWrite && <CreateLink />}
      <Filters tags={query.data?.links.flatMap(({ tags }) => tags) ?? []} />
      <Loaded query={query}>
        {(page) => (page.links.length > 0 ? list(page) : <div class="card">{nothing()}</div>)}
      </Loaded>
      {dialog && <LinkDialog {...dialog} onClose={() => setDialog(undefined)} />}
    </Page>
  );
}

function Pager({ cursor, nextCursor }: { cursor: string | undefined; nextCursor: string | null }) {
  if (!cursor && !nextCursor) return null;
  if (nextCursor && nextCursor !== cursor) cursorBefore.set(nextCursor, cursor);
  const toTop = () => scrollTo(0, 0);
  return (
    <nav class="pager" aria-label="Pages">
      {cursor && (
        <Anchor class="button" href={here({ cursor: cursorBefore.get(cursor) })} onClick={toTop}>
          <ChevronLeft /> {cursorBefore.has(cursor) ? 'Newer' : 'Newest'}
        </Anchor>
      )}
      {nextCursor && (
        <Anchor class="button" href={here({ cursor: nextCursor })} onClick={toTop}>
          Older <ChevronRight />
        </Anchor>
      )}
    </nav>
  );
}
