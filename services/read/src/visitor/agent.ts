import type { Device, System } from '@shortwire/core';
import Bowser from 'bowser';
import { isbot } from 'isbot';
import { LRUCache } from 'lru-cache';
import { detached } from '../detached.ts';

export interface Agent {
  browser: string | null;
  /** As people call it. */
  os: string | null;
  /** As rules call it. */
  system: System | null;
  device: Device | null;
  bot: boolean;
}

/** Longer than any real one. The rest is dropped, which also bounds the parsers' work. */
export const MAX_AGENT_LENGTH = 512;

const SYSTEMS: Record<string, System> = {
  iOS: 'ios',
  Android: 'android',
  Windows: 'windows',
  macOS: 'macos',
  Linux: 'linux',
};
const DEVICES: Record<string, Device> = { mobile: 'mobile', tablet: 'tablet', desktop: 'desktop' };
const UNKNOWN: Agent = { browser: null, os: null, system: null, device: null, bot: false };

const agents = new LRUCache<string, Agent>({ max: 20_000 });

export function describeAgent(header: string | null | undefined): Agent {
  if (!header) return UNKNOWN;
  const text = header.slice(0, MAX_AGENT_LENGTH);
  const known = agents.get(text);
  if (known) return known;

  const userAgent = detached(text);
  const { browser, os, platform } = Bowser.parse(userAgent);
  const agent = {
    browser: browser.name?.slice(0, 40) || null,
    os: os.name || null,
    system: SYSTEMS[os.name ?? ''] ?? null,
    device: DEVICES[platform.type ?? ''] ?? null,
    bot: isbot(userAgent),
  };
  agents.set(userAgent, agent);
  return agent;
}

// Not every bot: `curl` and HTTP libraries are how people and programs follow a one-time link on purpose.
const PREVIEWER =
  /bot|crawl|spider|preview|unfurl|embed|iframely|externalhit|externalagent|whatsapp|slack|skype|viber|snap|mastodon|pleroma|misskey|cardyb|synapse|zulip|scrap|line-poker|vkshare|google|pinterest|outlook|office/i;

/** Whether it is a chat app or a crawler fetching a link that no person has opened. */
export const isLinkPreviewer = (header: string | undefined): boolean =>
  describeAgent(header).bot && PREVIEWER.test(header ?? '');
