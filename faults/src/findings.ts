export const PROMISES = {
  durable: '1. A link survives, and redirects at once',
  fresh: '2. A change holds within 1 s',
  unique: '3. A code names one link',
  counted: '4. Every redirect is counted once',
  available: '5. Redirects go on through an outage',
  rebuildable: '6. Read models follow from the events',
  refusing: '7. A refusal says when to try again',
  prompt: 'Every request is answered within 2 s',
  limited: 'A click limit is never passed',
  sound: 'No crash, no 500, no flood in the log',
} as const;

export type PromiseName = keyof typeof PROMISES;

/** What broke each promise. */
export class Findings {
  readonly broken = new Map<PromiseName, string[]>();

  add(promise: PromiseName, what: string): void {
    const list = this.broken.get(promise) ?? [];
    list.push(what);
    this.broken.set(promise, list);
  }

  /** A verdict for each promise, with up to `most` examples from all through the run. */
  lines(most: number): string[] {
    return Object.entries(PROMISES).flatMap(([name, text]) => {
      const list = this.broken.get(name as PromiseName);
      if (!list) return `kept    ${text}`;
      const examples = list.filter((_, index) => index % Math.ceil(list.length / most) === 0);
      return [`BROKEN  ${text}: ${list.length} times`, ...examples.map((what) => `          ${what}`)];
    });
  }
}
