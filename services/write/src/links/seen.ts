import { BloomFilter } from 'bloomfilter';

// Together, under 1% of false alarms when the filter is full.
const BITS_PER_ENTRY = 10;
const HASHES = 7;

/**
 * Notes a name, and says whether this process may have met it before. One that it has not met is written without a read
 * first. The store's unique keys stay the judge, so a wrong answer costs only time, and a full filter just starts again.
 * With no memory to use, every name may have been met.
 */
export function seenFilter(megabytes: number): (name: string) => boolean {
  if (megabytes === 0) return () => true;
  const bits = megabytes * 2 ** 23;
  let filter = new BloomFilter(bits, HASHES);
  let entries = 0;
  return (name) => {
    if (filter.test(name)) return true;
    if (++entries > bits / BITS_PER_ENTRY) {
      filter = new BloomFilter(bits, HASHES);
      entries = 1;
    }
    filter.add(name);
    return false;
  };
}
