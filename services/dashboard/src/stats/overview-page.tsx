import type { OwnerStats } from '@shortwire/sdk';
import { ShortLink } from '../links/link-parts.tsx';
import { useSession } from '../shell/session.ts';
import { withoutScheme } from '../ui/format.ts';
import { Page } from '../ui/page.tsx';
import { Loaded } from '../ui/states.tsx';
import { Breakdowns } from './breakdowns.tsx';
import { LiveClicks } from './live-clicks.tsx';
import { RangePicker, useStats } from './range.tsx';
import { Ranking } from './ranking.tsx';
import { Totals } from './totals.tsx';

const topLink = (link: OwnerStats['topLinks'][number]) => (
  <>
    <ShortLink link={link} />
    <bdi class="link-title clip roomy">{link.title ?? withoutScheme(link.url ?? '')}</bdi>
  </>
);

export function OverviewPage() {
  const { api } = useSession();
  const query = useStats('all', (period) => api.getStats(period));
  const stats = query.data;
  return (
    <Page title="Overview" actions={<RangePicker />}>
      <Loaded query={query} shape="block">
        {(loaded) => <Totals stats={loaded} />}
      </Loaded>
      <div class="cards overview">
        {stats && (
          <Ranking title="Top links" tint="violet" rows={stats.topLinks} total={stats.clicks} label={topLink} />
        )}
        <LiveClicks />
        {stats && <Breakdowns stats={stats} />}
      </div>
    </Page>
  );
}
