import type { Answer } from '@shortwire/sdk';
import { useQuery } from '@tanstack/preact-query';
import { Database } from 'lucide-preact';
import { useSession } from '../shell/session.ts';
import { formatCompact, formatRate, plural } from '../ui/format.ts';
import { Card, Page } from '../ui/page.tsx';
import { Loaded } from '../ui/states.tsx';

type Pipeline = Answer<'getPipeline'>;
type Stage = Pipeline['stages'][number];

/** `into` is where the stage puts its work: its name, and what holds it on a cluster and embedded. */
const STAGES: Record<Stage['name'], { title: string; job: string; into: [string, string, string] }> = {
  write: { title: 'Write', job: 'Stores each change', into: ['Event store', 'MongoDB', 'SQLite'] },
  relay: { title: 'Relay', job: 'Publishes the events', into: ['Links topic', 'Kafka', ''] },
  projector: { title: 'Projector', job: 'Fills the cache', into: ['Link cache', 'Redis', ''] },
  read: { title: 'Redirects', job: 'Answers and records', into: ['Journal', 'Local disk', 'Local disk'] },
  shipper: { title: 'Shipper', job: 'Enriches and sends', into: ['Clicks topic', 'Kafka', 'SQLite'] },
  analytics: { title: 'Analytics', job: 'Counts each once', into: ['Stats', 'MongoDB', 'SQLite'] },
};
const LANES: { title: string; unit: string; stages: Stage['name'][] }[] = [
  { title: 'The way of a link', unit: 'events', stages: ['write', 'relay', 'projector'] },
  { title: 'The way of a click', unit: 'clicks', stages: ['read', 'shipper', 'analytics'] },
];

/** More than a busy stage has waiting between two rounds. */
const BEHIND = { seconds: 5, events: 10_000, bytes: 2 ** 24, clicks: 100_000 };

function formatLag({ lag, lagUnit }: Stage) {
  if (lagUnit === null) return 'No queue';
  if (lag === null) return 'Unknown';
  if (lagUnit === 'seconds') return `${formatRate(lag)} s`;
  if (lagUnit !== 'bytes') return `${formatCompact(lag)} ${plural(lag, lagUnit.slice(0, -1))}`;
  return lag < 1e6 ? `${formatRate(lag / 1e3)} kB` : `${formatRate(lag / 1e6)} MB`;
}

function stateOf({ processes, rate, lag, lagUnit }: Stage) {
  if (processes === 0) return ['red', 'Not running'];
  if (lag && lagUnit && lag > BEHIND[lagUnit]) return ['amber', 'Behind'];
  if (rate > 0) return ['green', 'Working'];
  return lag ? ['amber', 'Waiting'] : ['', 'Idle'];
}

function Step({ stage, unit, isCluster }: { stage: Stage; unit: string; isCluster: boolean }) {
  const { title, job, into } = STAGES[stage.name];
  const [tint, state] = stateOf(stage);
  return (
    <li class={stage.rate > 0 ? 'step flowing' : 'step'}>
      <div class="stage">
        <h3>{title}</h3>
        <p class="hint">{job}</p>
        <p class="rate">
          <strong>{formatRate(stage.rate)}</strong> <span class="hint">{unit}/s</span>
        </p>
        <dl>
          <dt>Lag</dt>
          <dd>{formatLag(stage)}</dd>
          <dt>Processes</dt>
          <dd>{stage.processes}</dd>
        </dl>
        <span class={`pill ${tint}`}>
          <span class="dot" /> {state}
        </span>
      </div>
      <p class="store">
        <span class="site-mark">
          <Database />
        </span>
        <strong>{into[0]}</strong>
        <span class="hint">{into[isCluster ? 1 : 2]}</span>
      </p>
    </li>
  );
}

export function PipelinePage() {
  const { api } = useSession();
  const query = useQuery({ queryKey: ['pipeline'], queryFn: () => api.getPipeline(), refetchInterval: 2000 });
  const isCluster = query.data?.deployment === 'cluster';

  const lanes = (pipeline: Pipeline) =>
    LANES.map(({ title, unit, stages }, lane) => (
      <Card key={title} title={title}>
        <ol class="lane">
          {pipeline.stages
            .filter(({ name }) => stages.includes(name))
            .map((stage) => (
              <Step key={stage.name} stage={stage} unit={unit} isCluster={isCluster} />
            ))}
          {lane === 0 && !isCluster && (
            <li class="lane-note hint">
              Redirects read links straight from the event store. A relay and a projector run only on a cluster.
            </li>
          )}
        </ol>
      </Card>
    ));

  return (
    <Page title="Pipeline" actions={query.data && <span class="pill">{isCluster ? 'Cluster' : 'Embedded'}</span>}>
      <p class="lead">What each stage does now, summed over all processes, and how much waits for it.</p>
      <Loaded query={query} shape="block">
        {lanes}
      </Loaded>
    </Page>
  );
}
