import type { Host } from '@shortwire/sdk';
import { useMutation, useQuery } from '@tanstack/preact-query';
import { Ban, Globe, type LucideIcon } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { toFormErrors } from '../form/errors.ts';
import { useSession } from '../shell/session.ts';
import { Confirm } from '../ui/dialog.tsx';
import { Form, TextField } from '../ui/fields.tsx';
import { formatDate } from '../ui/format.ts';
import { Card, Page } from '../ui/page.tsx';
import { Loaded } from '../ui/states.tsx';

export function DomainsPage() {
  const { api } = useSession();
  return (
    <Page title="Domains">
      <Hosts
        name="domains"
        title="Short domains"
        icon={Globe}
        example="go.example.com"
        action="Add domain"
        about="Point a domain’s DNS at the redirect port, add it here, and links can be made on it."
        empty="Only the default domain is in use"
        removal="can no longer be used for links."
        list={() => api.listDomains()}
        add={(host) => api.addDomain(host)}
        remove={(host) => api.removeDomain(host)}
      />
      <Hosts
        name="denied"
        title="Denied destinations"
        icon={Ban}
        example="spam.example"
        action="Deny host"
        about="New links to these hosts and their subdomains are refused, and those that exist stop redirecting."
        empty="No destination is denied"
        removal="is allowed again, and the links to it work again."
        list={() => api.listDeniedHosts()}
        add={(host) => api.denyHost(host)}
        remove={(host) => api.allowHost(host)}
      />
    </Page>
  );
}

interface HostsProps extends Record<'name' | 'title' | 'about' | 'example' | 'action' | 'empty' | 'removal', string> {
  icon: LucideIcon;
  list(): Promise<Host[]>;
  add(host: string): Promise<unknown>;
  remove(host: string): Promise<unknown>;
}

function Hosts({ icon: Icon, list, add, remove, ...words }: HostsProps) {
  const query = useQuery({ queryKey: [words.name], queryFn: list });
  const [typed, setTyped] = useState('');
  const [removing, setRemoving] = useState<string>();
  const adding = useMutation({
    mutationFn: () => add(typed.trim()),
    onSuccess() {
      setTyped('');
      return query.refetch();
    },
  });

  const row = ({ host, createdAt }: Host) => (
    <li key={host} class="link-row">
      <span class="site-mark">
        <Icon />
      </span>
      <div class="link-text">
        <strong class="clip">{host}</strong>
        <p class="hint">Added {formatDate(createdAt)}</p>
      </div>
      <button type="button" class="button" aria-label={`Remove ${host}`} onClick={() => setRemoving(host)}>
        Remove
      </button>
    </li>
  );

  return (
    <Card title={words.title}>
      <Form class="create-bar host-form" busy={adding.isPending} onSubmit={() => adding.mutate()}>
        <TextField
          label="Host"
          hideLabel
          required
          inputMode="url"
          placeholder={words.example}
          hint={words.about}
          value={typed}
          set={setTyped}
          error={Object.values(toFormErrors(adding.error))[0]}
        />
        <button type="submit" class="button primary">
          {words.action}
        </button>
      </Form>
      <Loaded query={query}>
        {(hosts) => (hosts.length > 0 ? <ul>{hosts.map(row)}</ul> : <p class="nothing">{words.empty}</p>)}
      </Loaded>
      {removing && (
        <Confirm
          title="Remove this host?"
          action="Remove"
          act={() => remove(removing).then(() => query.refetch())}
          onClose={() => setRemoving(undefined)}
        >
          <p>
            <strong>{removing}</strong> {words.removal}
          </p>
        </Confirm>
      )}
    </Card>
  );
}
