import { ClickFeed } from './click-feed.ts';

test("one owner's streams cannot take every place on a node", async () => {
  const feed = new ClickFeed({ listen: async () => ({ stop: async () => {} }) });
  const listen = (listener) => feed.listen({ listener, owner: listener }, () => {});
  const [leave] = await Promise.all(Array.from({ length: 250 }, () => listen('greedy')));
  await expect(listen('greedy')).rejects.toMatchObject({ code: 'rate_limited' });
  await expect(listen('other')).resolves.toBeInstanceOf(Function);
  leave();
  await expect(listen('greedy')).resolves.toBeInstanceOf(Function);
});
