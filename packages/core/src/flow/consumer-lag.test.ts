import { ConsumerLag } from './consumer-lag.ts';

test('a failed delivery counts as lag, and a partition that has moved away does not', async () => {
  let now = 0;
  const lag = new ConsumerLag(() => now);
  await lag.after({ partition: 0, events: [1, 2], lag: 500 }, Promise.resolve());
  now = 20_000;
  await expect(lag.after({ partition: 1, events: [1, 2], lag: 5 }, Promise.reject('down'))).rejects.toBe('down');
  expect(Object.fromEntries(lag.byPartition())).toEqual({ 0: 500, 1: 7 });
  now = 40_000;
  expect(Object.fromEntries(lag.byPartition())).toEqual({ 0: 0, 1: 7 });
});
