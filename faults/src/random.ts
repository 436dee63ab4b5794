import prand from 'pure-rand';

/** A stream of choices that its seed decides. */
export class Random {
  readonly #generator;

  constructor(seed: number) {
    this.#generator = prand.xoroshiro128plus(seed);
    this.#generator.unsafeJump?.();
  }

  /** Both ends are included. */
  between(least: number, most: number): number {
    return prand.unsafeUniformIntDistribution(least, most, this.#generator);
  }

  percent(chance: number): boolean {
    return this.between(1, 100) <= chance;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.between(0, items.length - 1)] as T;
  }

  shuffled<T>(items: readonly T[]): T[] {
    const left = [...items];
    return items.map(() => left.splice(this.between(0, left.length - 1), 1)[0] as T);
  }

  /** Another stream, whose use does not move this one. */
  fork(): Random {
    return new Random(this.between(0, 2 ** 31 - 1));
  }
}
