/** Does the work for every item, so many at a time. */
export async function inParallel(items, work, atOnce = 64) {
  const waiting = items.entries();
  const results = [];
  const worker = async () => {
    for (const [index, item] of waiting) results[index] = await work(item, index);
  };
  await Promise.all(Array.from({ length: atOnce }, worker));
  return results;
}
