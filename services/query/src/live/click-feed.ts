import { type Click, Problem, type Task, type Topic, withDeadline } from '@shortwire/core';

const MOST_LISTENERS = 1000;
const MOST_PER_OWNER = 250;
const CONNECT_MS = 10_000;
/** Listening to every click costs as much as counting them, so it ends soon after the last listener has left. */
const LINGER_MS = 10_000;

/** One link's clicks, one owner's, or, with neither, everybody's. */
export interface ClickFilter {
  linkId?: string;
  owner?: string;
  /** The owner of the key that listens. */
  listener: string;
}

const channelOf = ({ linkId, owner }: Omit<ClickFilter, 'listener'>) =>
  linkId === undefined ? (owner === undefined ? '' : `owner ${owner}`) : `link ${linkId}`;

type Send = (clicks: Click[]) => void;

/** Shares one subscription to the clicks topic among all who listen. A click costs the same however many do not want it. */
export class ClickFeed {
  readonly #topic: Pick<Topic<Click>, 'listen'>;
  readonly #channels = new Map<string, Set<Send>>();
  /** The owner of each open stream. */
  readonly #listeners: string[] = [];
  #subscription: Promise<Task> | undefined;
  #lingering: NodeJS.Timeout | undefined;

  constructor(topic: Pick<Topic<Click>, 'listen'>) {
    this.#topic = topic;
  }

  /** Resolves, once it listens, to how to stop. */
  async listen(filter: ClickFilter, send: Send): Promise<() => void> {
    if (this.#listeners.length >= MOST_LISTENERS) {
      throw new Problem('overloaded', `This node already serves ${MOST_LISTENERS} streams. Close one, or try later.`);
    }
    if (this.#listeners.filter((owner) => owner === filter.listener).length >= MOST_PER_OWNER) {
      throw new Problem('rate_limited', `You already have ${MOST_PER_OWNER} streams open on this node. Close one.`);
    }
    this.#listeners.push(filter.listener);
    clearTimeout(this.#lingering);
    await withDeadline(CONNECT_MS, 'The clicks topic', this.#subscribe()).catch((error) => {
      this.#leave(filter);
      throw error;
    });
    const channel = channelOf(filter);
    const members = this.#channels.get(channel) ?? new Set();
    this.#channels.set(channel, members.add(send));
    return () => {
      members.delete(send);
      if (members.size === 0) this.#channels.delete(channel);
      this.#leave(filter);
    };
  }

  #subscribe(): Promise<Task> {
    this.#subscription ??= this.#topic
      .listen((clicks) => this.#deliver(clicks))
      .catch((error) => {
        this.#subscription = undefined;
        throw error;
      });
    return this.#subscription;
  }

  #leave({ listener }: ClickFilter) {
    this.#listeners.splice(this.#listeners.indexOf(listener), 1);
    if (this.#listeners.length === 0) this.#lingering = setTimeout(() => this.stop(), LINGER_MS).unref();
  }

  async stop(): Promise<void> {
    clearTimeout(this.#lingering);
    const subscription = this.#subscription;
    this.#subscription = undefined;
    await subscription?.then((task) => task.stop()).catch(() => {});
  }

  #deliver(clicks: Click[]) {
    if (this.#channels.size === 0) return;
    const outgoing = new Map<Set<Send>, Click[]>();
    for (const click of clicks) {
      for (const filter of [{}, { owner: click.owner }, { linkId: click.linkId }]) {
        const members = this.#channels.get(channelOf(filter));
        if (!members) continue;
        if (!outgoing.get(members)?.push(click)) outgoing.set(members, [click]);
      }
    }
    for (const [members, theirs] of outgoing) for (const send of members) send(theirs);
  }
}
