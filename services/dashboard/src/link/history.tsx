import type { Link, LinkEvent } from '@shortwire/sdk';
import { useMutation, useQuery } from '@tanstack/preact-query';
import { Pencil, Plus, RotateCcw } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { Differences } from '../links/differences.tsx';
import { linkChanged } from '../links/link-queries.ts';
import { onDomain } from '../shell/address.ts';
import { isProblem, useSession } from '../shell/session.ts';
import { formatDateTime } from '../ui/format.ts';
import { Loaded } from '../ui/states.tsx';
import { toast } from '../ui/toast.tsx';

const VERSIONS_AT_ONCE = 50;

/** History holds no password, so a restore leaves that as it is. */
function settingsOf(link: Link) {
  const { url, title, tags, redirectStatus, notBefore, expiresAt, maxClicks, forwardQuery, rules, disabled } = link;
  return { url, title, tags, redirectStatus, notBefore, expiresAt, maxClicks, forwardQuery, rules, disabled };
}

export function History({ link }: { link: Link }) {
  const { api, caller, canWrite, isAdmin } = useSession();
  const [shown, setShown] = useState(VERSIONS_AT_ONCE);
  const { data: keys } = useQuery({ queryKey: ['keys'], queryFn: () => api.listKeys(), enabled: isAdmin });
  const query = useQuery({
    queryKey: ['history', link.id],
    async queryFn({ signal }) {
      const events: LinkEvent[] = [];
      for await (const event of api.history(link.code, { ...onDomain(link), signal })) events.push(event);
      return events.reverse();
    },
  });
  const current = query.data?.[0]?.data ?? link;

  const restore = useMutation({
    mutationFn: (old: Link) =>
      api.editLink(link.code, settingsOf(old), { ...onDomain(link), ifVersion: current.version }),
    onSuccess(restored, old) {
      toast(
        `Version ${old.version} restored${old.protected || restored.protected ? '. The password setting is unchanged.' : ''}`,
      );
      return linkChanged(restored);
    },
    onError(error) {
      const clash = new Error(
        'Someone else has just changed this link, so nothing was restored. Their change is now listed.',
      );
      toast(isProblem(error, 'version_mismatch') ? clash : error);
      return query.refetch();
    },
  });

  function nameOf(actor: string) {
    if (actor === 'admin') return 'the admin key';
    return actor === caller.keyId ? 'your key' : `the key ${keys?.find(({ id }) => id === actor)?.name ?? actor}`;
  }

  const version = ({ id, data, time, actor }: LinkEvent, before: Link | undefined) => (
    <li key={id}>
      <span class="site-mark">{before ? <Pencil /> : <Plus />}</span>
      <div class="link-text">
        <div class="line">
          <h2>Version {data.version}</h2>
          {data === current && <span class="pill green">Current</span>}
        </div>
        <p class="hint">
          {before ? 'Edited' : 'Made'} with {nameOf(actor)} · <time dateTime={time}>{formatDateTime(time)}</time>
        </p>
        <Differences before={before} after={data} />
      </div>
      {canWrite && JSON.stringify(settingsOf(data)) !== JSON.stringify(settingsOf(current)) && (
        <button type="button" class="button" onClick={() => restore.isPending || restore.mutate(data)}>
          <RotateCcw /> Restore this version
        </button>
      )}
    </li>
  );

  return (
    <Loaded query={query}>
      {(events) => (
        <>
          <ol class="card history" aria-label="Versions">
            {events.slice(0, shown).map((event, index) => version(event, events[index + 1]?.data))}
          </ol>
          {events.length > shown && (
            <button type="button" class="button" onClick={() => setShown(shown + VERSIONS_AT_ONCE)}>
              Show older versions
            </button>
          )}
        </>
      )}
    </Loaded>
  );
}
