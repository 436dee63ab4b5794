import type { ApiKey } from '@shortwire/sdk';
import { useQuery } from '@tanstack/preact-query';
import { KeyRound, Plus } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { useSession } from '../shell/session.ts';
import { Confirm } from '../ui/dialog.tsx';
import { formatCount, formatDate } from '../ui/format.ts';
import { Page } from '../ui/page.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { NewKeyDialog } from './new-key-dialog.tsx';

const ROLE_TINTS = { admin: 'violet', writer: 'blue', reader: '' };

export function KeysPage() {
  const { api, caller } = useSession();
  const query = useQuery({ queryKey: ['keys'], queryFn: () => api.listKeys() });
  const [creating, setCreating] = useState(false);
  const [revoking, setRevoking] = useState<ApiKey>();

  const row = (key: ApiKey) => (
    <li key={key.id} class="link-row">
      <span class="site-mark">
        <KeyRound />
      </span>
      <div class="link-text">
        <div class="line">
          <strong class="clip">{key.name}</strong>
          <span class={`pill ${ROLE_TINTS[key.role]}`}>{key.role}</span>
          {key.id === caller.keyId && <span class="pill green">yours</span>}
        </div>
        <p class="hint">
          Owner {key.owner} · made {formatDate(key.createdAt)}
          {key.rateLimit && ` · ${formatCount(key.rateLimit)} requests a second`}
        </p>
      </div>
      <code class="hint roomy">sw_{key.id}…</code>
      <button type="button" class="button" aria-label={`Revoke ${key.name}`} onClick={() => setRevoking(key)}>
        Revoke
      </button>
    </li>
  );
  const create = (
    <button type="button" class="button primary" onClick={() => setCreating(true)}>
      <Plus /> New key
    </button>
  );

  return (
    <Page title="Keys" actions={create}>
      <p class="lead">A key signs in here and calls the API. It sees its owner’s links; an admin’s sees everybody’s.</p>
      <Loaded query={query}>
        {(keys) =>
          keys.length > 0 ? (
            <ul class="card links">{keys.map(row)}</ul>
          ) : (
            <div class="card">
              <Empty
                icon={KeyRound}
                title="No keys but the admin key"
                text="Give each person and program a key of their own, so that each can be revoked alone."
              />
            </div>
          )
        }
      </Loaded>
      {creating && <NewKeyDialog onClose={() => setCreating(false)} />}
      {revoking && (
        <Confirm
          title="Revoke this key?"
          action="Revoke"
          act={() => api.revokeKey(revoking.id).then(() => query.refetch())}
          onClose={() => setRevoking(undefined)}
        >
          <p>
            <strong>{revoking.name}</strong> stops working within a second. Its links stay.
            {revoking.id === caller.keyId && ' You are signed in with it, and will be signed out.'}
          </p>
        </Confirm>
      )}
    </Page>
  );
}
