import type { Device, System } from '@shortwire/core';
import type { Visit } from '../http/exchange.ts';
import { addressResolver } from './address.ts';
import { describeAgent } from './agent.ts';
import { openCountries } from './country.ts';

/** What rules can ask about. */
export interface Visitor {
  readonly device: Device | null;
  readonly system: System | null;
  /** The first choice, in lower case. */
  readonly language: string | undefined;
  readonly country: string | null;
}

export type VisitorReader = ReturnType<typeof visitorReader>;

function firstLanguage(header = ''): string | undefined {
  let best = { tag: '', weight: 0 };
  for (const choice of header.slice(0, 500).toLowerCase().split(',')) {
    const [, tag, q] = /^\s*([a-z][a-z\d-]*)\s*(?:;\s*q=([\d.]+))?\s*$/.exec(choice) ?? [];
    if (tag && Number(q ?? 1) > best.weight) best = { tag, weight: Number(q ?? 1) };
  }
  return best.tag || undefined;
}

export function visitorReader(options: { trustedProxies: string[]; countryDatabase?: string }) {
  const resolve = addressResolver(options.trustedProxies);
  const addressOf = ({ socket, headers }: Visit) => resolve(socket.remoteAddress, headers['x-forwarded-for']);
  let countryOf: ReturnType<typeof openCountries> | undefined;

  /** Works out only what a rule asks for. */
  class RequestVisitor implements Visitor {
    #country: string | null | undefined;

    constructor(readonly request: Visit) {}

    get device() {
      return describeAgent(this.request.headers['user-agent']).device;
    }
    get system() {
      return describeAgent(this.request.headers['user-agent']).system;
    }
    get language() {
      return firstLanguage(this.request.headers['accept-language']);
    }
    get country() {
      if (this.#country !== undefined) return this.#country;
      countryOf ??= openCountries(options.countryDatabase);
      const address = addressOf(this.request);
      this.#country = address ? countryOf(address) : null;
      return this.#country;
    }
  }

  return { addressOf, describe: (request: Visit): Visitor => new RequestVisitor(request) };
}
