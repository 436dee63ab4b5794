import { together } from './together.ts';

test('a store that fails large writes still gets every click, each partition in order', async () => {
  const deliveries = [0, 1].map((partition) => ({ partition, events: Array.from({ length: 30_000 }, (_, id) => id) }));
  const stored = [[], []];
  const add = together(async (group) => {
    if (group.flatMap(({ events }) => events).length > 10_000) throw new Error('Too large');
    for (const { partition, events } of group) stored[partition].push(...events);
  });
  const deliverBoth = () => Promise.all(deliveries.map(add));
  await expect(deliverBoth()).rejects.toThrow('Too large');
  await expect(deliverBoth()).rejects.toThrow('Too large');
  await deliverBoth();
  expect(stored).toEqual(deliveries.map(({ events }) => events));
});
