import { join } from 'node:path';
import { jest } from '@jest/globals';
import Database from 'better-sqlite3';
import { describeStores, times } from './testing/stores.ts';

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

const take = async (counters, linkId, wanted, limit) => (await counters.takeClicks([{ linkId, wanted, limit }]))[0];

describeStores('the counters', (nodes, kind) => {
  const onBoth = (count, call) => Promise.all(times(count, (n) => call((n % 2 ? nodes.store : nodes.other).counters)));
  afterEach(() => jest.restoreAllMocks());

  test('make one installation', async () => {
    const [first, ...rest] = await onBoth(6, (counters) => counters.installation());
    const key = expect.stringMatching(/^[0-9a-f]{64}$/);
    expect(first).toEqual({ epoch: expect.any(Number), codeKey: key, visitorKey: key });
    expect(Math.abs(first.epoch - Date.now())).toBeLessThan(600_000);
    expect(rest).toEqual(rest.map(() => first));
  });

  test('never reserve a block or a value twice', async () => {
    const blocks = (await onBoth(20, (counters) => counters.reserveBlocks(3))).flatMap((b) => [b, b + 1, b + 2]);
    expect(new Set(blocks).size).toBe(60);
    const values = await onBoth(20, (counters) => counters.reserveSequence(10));
    expect(values.sort((a, b) => a - b)).toEqual(times(20, (n) => 1 + n * 10));
  });

  test('follow the clock by at most an hour a call, and never back', async () => {
    const { counters } = nodes.store;
    const next = (await counters.reserveBlocks(1)) + 1;
    const age = async (ms) => {
      if (kind === 'SQLite') return jest.spyOn(Date, 'now').mockReturnValue(Date.now() + ms);
      await nodes.place
        .connect()
        .db.collection('installation')
        .updateOne({}, { $inc: { epoch: -ms } });
    };
    await age(365 * 86_400_000);
    expect(await nodes.place.open().counters.reserveBlocks(1)).toBe(next + 60 * 128);
    await age(-2 * 365 * 86_400_000);
    expect(await nodes.place.open().counters.reserveBlocks(1)).toBe(next + 60 * 128 + 1);
  });

  if (kind === 'SQLite') {
    test('wait for the write lock without stalling the process that asks', async () => {
      const holder = new Database(join(nodes.place.dir, 'links.db')).exec('BEGIN IMMEDIATE');
      const taking = take(nodes.store.counters, '8', 1, 1);
      holder.close();
      expect(await taking).toBe(1);
    });
  }

  test('grant a limit of clicks and no more', async () => {
    expect(await nodes.store.counters.clicksTaken('7')).toBe(0);
    expect(sum(await onBoth(40, (counters) => take(counters, '7', 3, 50)))).toBe(50);
    expect(await take(nodes.store.counters, '7', 5, 10)).toBe(0);
    expect(await take(nodes.store.counters, '7', 5, 52)).toBe(2);
    expect(await nodes.other.counters.clicksTaken('7')).toBe(52);
  });

  test('take from many links at once, each up to its own limit', async () => {
    const requests = times(30, (n) => ({ linkId: `10${n}`, wanted: 2, limit: n }));
    const rounds = await onBoth(10, (counters) => counters.takeClicks(requests));
    const granted = requests.map((_, n) => sum(rounds.map((round) => round[n])));
    expect(granted).toEqual(requests.map(({ limit }) => Math.min(limit, 2 * rounds.length)));
  });
});

describeStores('the registry', (nodes) => {
  const revision = async () => (await nodes.other.changes.head()).registryRevision;

  test('keeps each kind apart, in order of name', async () => {
    const [a, b] = [
      { host: 'a.example', createdAt: 1 },
      { host: 'b.example', createdAt: 2 },
    ];
    await nodes.store.registry.add('domain', b.host, b);
    await nodes.store.registry.add('domain', a.host, a);
    expect(await nodes.store.registry.add('denied', b.host, b)).toBe(true);
    expect(await nodes.other.registry.list('domain')).toEqual([a, b]);
    expect(await nodes.other.registry.get('denied', b.host)).toEqual(b);
    expect(await nodes.other.registry.get('denied', a.host)).toBeUndefined();
  });

  test('gives a name to one racer, and counts each write as a revision', async () => {
    const before = await revision();
    const added = await Promise.all(times(8, (n) => nodes.store.registry.add('key', 'k', { id: 'k', createdAt: n })));
    expect(added.filter(Boolean)).toHaveLength(1);
    expect(await nodes.other.registry.get('key', 'k')).toEqual({ id: 'k', createdAt: added.indexOf(true) });
    expect(await revision()).toBe(before + 1);
    expect(await nodes.store.registry.remove('key', 'k')).toBe(true);
    expect(await nodes.store.registry.remove('key', 'k')).toBe(false);
    expect(await revision()).toBe(before + 2);
  });
});
