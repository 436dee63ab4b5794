import { scatter } from '../scatter.ts';

/** The standard error is 1.04 over the square root of this: 0.57%. */
const REGISTERS = 2 ** 15;
const MOST_LISTED = 2048;
const VISITOR_BYTES = 6;

/** A click's visitor hash as a number of 47 bits, never 0: 32 that give a rank and 15 that pick a register. */
export function toVisitor(hash: string): number {
  const high = Number.parseInt(hash.slice(0, 8), 16);
  const low = Number.parseInt(hash.slice(8), 16);
  const rank = scatter(high ^ scatter(low));
  return rank * REGISTERS + (scatter(low ^ scatter(rank + 1)) % REGISTERS) || 1;
}

/** Counts distinct visitors: exactly, by a list, while they are few, and then by a HyperLogLog sketch of 32 KiB. */
export class Visitors {
  readonly #listed = new Set<number>();
  #ranks: Uint8Array | undefined;

  add(visitor: number) {
    const ranks = this.#ranks;
    if (ranks) {
      const rest = Math.floor(visitor / REGISTERS);
      const register = visitor - rest * REGISTERS;
      const rank = Math.clz32(rest) + 1;
      if (rank > (ranks[register] as number)) ranks[register] = rank;
    } else if (this.#listed.add(visitor).size > MOST_LISTED) this.#sketch(new Uint8Array(REGISTERS));
  }

  merge(other: Visitors) {
    if (other.#ranks) this.#mergeRanks(other.#ranks);
    else for (const visitor of other.#listed) this.add(visitor);
  }

  mergeEncoded(data: Buffer) {
    if (data.length === REGISTERS) this.#mergeRanks(data);
    else for (let at = 0; at < data.length; at += VISITOR_BYTES) this.add(data.readUIntLE(at, VISITOR_BYTES));
  }

  /** Works on lists only: a sketch cannot tell whom it has seen. */
  forget(other: Visitors) {
    for (const visitor of other.#listed) this.#listed.delete(visitor);
  }

  encode(): Uint8Array {
    if (this.#ranks) return this.#ranks;
    const data = Buffer.allocUnsafe(this.#listed.size * VISITOR_BYTES);
    let at = 0;
    for (const visitor of this.#listed) at = data.writeUIntLE(visitor, at, VISITOR_BYTES);
    return data;
  }

  /** Ertl's estimator for HyperLogLog, which needs no correction for small counts. */
  count(): number {
    if (!this.#ranks) return this.#listed.size;
    const histogram = new Uint32Array(34);
    for (const rank of this.#ranks) histogram[rank] = (histogram[rank] as number) + 1;
    const [empty = 0, ...ranked] = histogram;
    let sum = ranked.reduceRight((rest, registers) => (rest + registers) / 2, 0) + empty;
    for (let power = (empty / REGISTERS) ** 2, weight = REGISTERS; power * weight > 1e-9; power **= 2, weight *= 2) {
      sum += power * weight;
    }
    return Math.round(REGISTERS ** 2 / (2 * Math.LN2 * sum));
  }

  #mergeRanks(theirs: Uint8Array) {
    const ranks = this.#ranks;
    if (!ranks) return this.#sketch(new Uint8Array(theirs));
    for (let register = 0; register < REGISTERS; register++) {
      // The larger of the two, with no branch to mispredict.
      const mine = ranks[register] as number;
      const lead = mine - (theirs[register] as number);
      ranks[register] = mine - (lead & (lead >> 31));
    }
  }

  #sketch(ranks: Uint8Array) {
    this.#ranks = ranks;
    for (const visitor of this.#listed) this.add(visitor);
    this.#listed.clear();
  }
}
