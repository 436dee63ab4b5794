import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { send } from '@shortwire/infra';
import kafkajs from 'kafkajs';
import { inParallel } from '../support/crowd.ts';
import { eventually, onDeployment, tempDir } from '../support/index.ts';

const read = (file) => readFileSync(file, 'utf8');
const alerts = read('infra/prometheus/alerts.yml');
const manual = read('docs/operating.md');
const queries = JSON.parse(read('infra/grafana/shortwire.json')).panels.flatMap(({ targets }) =>
  targets.map(({ expr }) => expr.replaceAll('$__rate_interval', '1m')),
);
const namesIn = (text) => [...new Set(text.match(/\b(shortwire|process|nodejs)_[a-z_]+/g))];

const withPromtool = process.env.CI === 'true' || !spawnSync('promtool', ['--version']).error ? test : test.skip;

function promtool(args, input = '') {
  const { status, stdout, stderr } = spawnSync('promtool', args, { input, encoding: 'utf8' });
  expect({ status, said: stdout + stderr }).toEqual({ status: 0, said: status === 0 ? stdout + stderr : '' });
}

withPromtool('the alerts fire when they should, and only then', () => {
  promtool(['test', 'rules', 'infra/prometheus/alerts.test.yml']);
});

withPromtool("the Grafana dashboard's queries are valid PromQL", () => {
  const file = join(tempDir(), 'queries.json');
  const rules = queries.map((expr, index) => ({ record: `query${index}`, expr }));
  writeFileSync(file, JSON.stringify({ groups: [{ name: 'dashboard', rules }] }));
  promtool(['check', 'rules', file]);
});

test.each(alerts.match(/(?<=alert: )\w+/g))('%s has a test and a remedy', (alert) => {
  expect(read('infra/prometheus/alerts.test.yml')).toContain(`"${alert}"`);
  expect(manual.match(/(?<=^\| `)\w+/gm)).toContain(alert);
});

onDeployment(
  'cluster',
  'a server with three redirect workers',
  (deployment) => {
    const CLICKS = 300;
    const traceId = '4bf92f3577b34da6a3ce929d0e0e4736';
    const traceparent = `00-${traceId}-00f067aa0ba902b7-01`;
    const server = () => deployment.process('read');
    const scrape = async () => (await send(server().apiPort, '/metrics')).text;
    let traced;
    let untraced;

    beforeAll(async () => {
      traced = await deployment.api(
        'POST',
        '/v1/links',
        { url: 'https://example.com/1' },
        { headers: { traceparent } },
      );
      untraced = await deployment.api('POST', '/v1/links', { url: 'https://example.com/2' });
      const visit = () => deployment.visit(`/${traced.body.code}`, { headers: { connection: 'close' } });
      await inParallel(Array(CLICKS), visit, 30);

      const producer = new kafkajs.Kafka({
        brokers: deployment.servers.kafkaBrokers.split(','),
        logLevel: kafkajs.logLevel.NOTHING,
      }).producer();
      await producer.connect();
      await producer.send({ topic: `${deployment.namespace}.clicks.v1`, messages: [{ value: 'no event' }] });
      await producer.disconnect();
      await eventually(async () => {
        expect(await server().metric('shortwire_dead_letters_total')).toBeGreaterThan(0);
        expect(await server().metric('shortwire_projected_events_total')).toBeGreaterThanOrEqual(2);
        expect(await server().metric('shortwire_counted_clicks_total')).toBe(CLICKS);
      });
    });

    withPromtool("its metrics follow Prometheus's conventions", async () =>
      promtool(['check', 'metrics'], await scrape()),
    );

    test('the alerts, the dashboard and the manual name only metrics that it has, and the manual all of its own', async () => {
      const text = await scrape();
      expect(namesIn(text)).toEqual(expect.arrayContaining(namesIn([alerts, manual, ...queries].join(' '))));
      expect(namesIn(manual)).toEqual(expect.arrayContaining(text.match(/(?<=^# TYPE )shortwire_\w+/gm)));
    });

    test("counters are summed over the workers, and the node's gauges are not", () =>
      eventually(async () => {
        for (const name of ['redirect_answers', 'link_lookups', 'journal_clicks', 'shipped_clicks']) {
          expect([name, await server().metric(`shortwire_${name}_total`)]).toEqual([name, CLICKS]);
        }
        // Each worker times its first request, and every 101st from there.
        const timed = await server().metric('shortwire_redirect_duration_seconds_count');
        expect([3, 4, 5]).toContain(timed);
        expect(await server().metric('shortwire_workers')).toBe(3);
        expect(await server().metric('shortwire_ready')).toBe(1);
        expect(await server().metric('shortwire_role_info')).toBe(5);
        expect(await server().metric('process_start_time_seconds')).toBeLessThan(Date.now() / 1000 + 1);
      }));

    test('no counter falls when a worker is killed', async () => {
      const [worker] = execFileSync('pgrep', ['-P', String(server().pid)], { encoding: 'utf8' }).split('\n');
      process.kill(Number(worker), 'SIGKILL');
      await eventually(async () => {
        expect(await server().metric('shortwire_worker_exits_total')).toBe(1);
        expect(await server().metric('shortwire_workers')).toBe(3);
      });
      expect(await server().metric('shortwire_journal_clicks_total')).toBe(CLICKS);
      expect(await server().metric('shortwire_shipped_clicks_total')).toBe(CLICKS);
    });

    test("a request's id, the caller's or a new one, is in its answer, its log line and its event on Kafka", () => {
      expect(traced.headers['x-request-id']).toBe(traceId);
      const from = ['-b', deployment.servers.kafkaBrokers, '-t', `${deployment.namespace}.links.v1`];
      const records = execFileSync('kcat', ['-C', '-e', '-q', ...from], { encoding: 'utf8' });
      const parse = (lines) => lines.match(/^\{.*/gm).map((line) => JSON.parse(line));
      const eventOf = ({ body }) => parse(records).find(({ data }) => data.id === body.id);
      expect(eventOf(traced).traceparent).toBe(traceparent);
      for (const answer of [traced, untraced]) {
        const requestId = answer.headers['x-request-id'];
        expect(eventOf(answer).traceparent).toMatch(new RegExp(`^00-${requestId}-[0-9a-f]{16}-0[01]$`));
        expect(parse(server().output())).toContainEqual(expect.objectContaining({ requestId, status: 201 }));
      }
    });
  },
  { settings: { SHORTWIRE_WORKERS: 3, SHORTWIRE_LOG_LEVEL: 'debug' } },
);
