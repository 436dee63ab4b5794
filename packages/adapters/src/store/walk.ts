export const PAGE = 1000;

/** Yields pages until one is empty. `read` is given the last item of the page before. */
export async function* walk<T>(read: (last: T | undefined) => Promise<T[]>): AsyncGenerator<T[]> {
  for (let page = await read(undefined); page.length > 0; page = await read(page.at(-1))) yield page;
}
