import { useQuery } from '@tanstack/preact-query';
import { Compass } from 'lucide-preact';
import { useMemo } from 'preact/hooks';
import { Link, Route, Switch } from 'wouter-preact';
import { DomainsPage } from '../admin/domains-page.tsx';
import { KeysPage } from '../admin/keys-page.tsx';
import { PipelinePage } from '../admin/pipeline-page.tsx';
import { LinkPage } from '../link/link-page.tsx';
import { LinksPage } from '../links/links-page.tsx';
import { OverviewPage } from '../stats/overview-page.tsx';
import { Page } from '../ui/page.tsx';
import { Empty, Failed } from '../ui/states.tsx';
import { Toast } from '../ui/toast.tsx';
import { apiKey, connect, SessionContext } from './session.ts';
import { Sidebar } from './sidebar.tsx';
import { SignIn } from './sign-in.tsx';

export const App = () => (apiKey.value ? <SignedIn secret={apiKey.value} /> : <SignIn />);

function SignedIn({ secret }: { secret: string }) {
  const api = useMemo(() => connect(secret), [secret]);
  const query = useQuery({ queryKey: ['caller'], queryFn: () => api.getCaller(), staleTime: Infinity });
  const caller = query.data;
  const session = useMemo(
    () => caller && { api, caller, isAdmin: caller.role === 'admin', canWrite: caller.role !== 'reader' },
    [api, caller],
  );
  if (!session) return <main class="gate">{query.error && <Failed error={query.error} retry={query.refetch} />}</main>;

  return (
    <SessionContext.Provider value={session}>
      <div class="shell">
        <a class="skip button" href="#view">
          Skip to the content
        </a>
        <Sidebar />
        <Switch>
          <Route path="/" component={LinksPage} />
          <Route path="/links" component={LinksPage} />
          <Route path="/links/*">{(params) => <LinkPage code={params['*'].replace(/%2F/gi, '/')} />}</Route>
          <Route path="/overview" component={OverviewPage} />
          {session.isAdmin && <Route path="/keys" component={KeysPage} />}
          {session.isAdmin && <Route path="/domains" component={DomainsPage} />}
          {session.isAdmin && <Route path="/pipeline" component={PipelinePage} />}
          <Route component={NotFound} />
        </Switch>
      </div>
      <Toast />
    </SessionContext.Provider>
  );
}

const NotFound = () => (
  <Page title="Not found">
    <Empty icon={Compass} title="Nothing is at this address" text="It may be mistyped, or be for admins only.">
      <Link class="button" href="/">
        Go to your links
      </Link>
    </Empty>
  </Page>
);
