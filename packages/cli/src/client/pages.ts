import type { CountedLink, LinkQuery, Shortwire } from '@shortwire/sdk';

/** Up to `most` links with their clicks, a page at a time. The server reads the next page while this one is written. */
export async function* linkPages(client: Shortwire, query: LinkQuery, most = Infinity) {
  let left = most;
  const read = (cursor?: string) =>
    client.listLinks({ ...query, withClicks: true, limit: Math.min(left, 1000), cursor });
  for (let next: ReturnType<typeof read> | undefined = read(); next; ) {
    const { links, nextCursor }: { links: CountedLink[]; nextCursor: string | null } = await next;
    left -= links.length;
    next = nextCursor !== null && left > 0 ? read(nextCursor) : undefined;
    // Its failure is thrown where it is awaited.
    next?.catch(() => {});
    yield { links, more: nextCursor !== null };
  }
}
