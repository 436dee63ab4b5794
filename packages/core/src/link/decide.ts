import { type Caller, maySee } from '../access/caller.ts';
import { noSuchLink } from '../access/find-link.ts';
import { Problem } from '../problem.ts';
import { LINK_DEFAULTS, type Link, type LinkSettings } from './link.ts';
import type { LinkEvent } from './link-event.ts';
import { unpackLink } from './packed.ts';

/** What a request says about a new link. Whatever is absent is at its default. */
export type LinkDraft = Partial<LinkSettings> &
  Pick<Link, 'url'> &
  Partial<Pick<Link, 'domain' | 'createdAt' | 'importedClicks'>>;

interface Shorten {
  type: 'Shorten';
  id: string;
  code: string;
  draft: LinkDraft;
}

interface Conditional {
  code: string;
  /** The versions that the caller takes the link to be at. Absent: any. */
  ifVersions?: number[];
}

export type LinkChange =
  | (Conditional & { type: 'Edit'; changes: Partial<LinkSettings> })
  | (Conditional & { type: 'Delete' | 'Purge' })
  /** Of a deleted link whose code was taken again, once the code's latest link is purged. */
  | (Conditional & { type: 'PurgeEarlier'; earlier: Link });

export interface CommandContext {
  caller: Caller;
  time: number;
  traceparent?: string;
}

const invalid = (detail: string) => new Problem('invalid_request', detail);

/** Each event holds the whole link, and one that a Kafka broker refused as too large would hold up all behind it. */
const MAX_RULES_LENGTH = 256 * 1024;

function checked(link: Link): Link {
  const { notBefore, expiresAt, rules } = link;
  if (notBefore !== null && expiresAt !== null && expiresAt <= notBefore) {
    throw invalid('"expiresAt" must be later than "notBefore", or the link would never work.');
  }
  if (rules.length > 0 && JSON.stringify(rules).length > MAX_RULES_LENGTH) {
    throw invalid('"rules" may take up to 256 KiB as JSON. Use fewer rules or shorter URLs.');
  }
  const weights = rules.flatMap((rule) => ('weight' in rule ? [rule.weight] : []));
  if (weights.length === 0) return link;
  if (weights.length < rules.length) throw invalid('"rules" must all have "when" or all have "weight", not a mix.');
  if (weights.every((weight) => weight === 0)) throw invalid('In "rules", at least one "weight" must be above 0.');
  return link;
}

/** A date without a zone, read as UTC, can be up to 14 hours ahead. */
const CLOCK_SLACK_MS = 24 * 3_600_000;

function shorten({ id, code, draft }: Shorten, state: Link | undefined, { caller, time }: CommandContext): Link {
  if (state && !(state.deleted && state.owner === caller.owner)) {
    throw new Problem('alias_taken', `The alias "${code}" is taken. Choose another.`);
  }
  const createdAt = draft.createdAt ?? time;
  if (createdAt > time + CLOCK_SLACK_MS) throw invalid('"createdAt" is in the future.');
  const version = (state?.version ?? 0) + 1;
  return checked(unpackLink({ id, code, owner: caller.owner, version, createdAt, ...draft }));
}

/** Only a purge reaches a deleted link. */
export const isPurge = ({ type }: LinkChange): boolean => type === 'Purge' || type === 'PurgeEarlier';

const erased = (link: Link): Link => ({
  ...link,
  ...LINK_DEFAULTS,
  domain: link.domain,
  url: '',
  deleted: true,
  purged: true,
});

function change(command: LinkChange, state: Link | undefined, { caller, time }: CommandContext): Link | undefined {
  if (!state || !maySee(caller, state.owner) || (state.deleted && !isPurge(command))) throw noSuchLink(command.code);
  if (command.type === 'PurgeEarlier') {
    if (state.purged) return erased({ ...command.earlier, version: state.version + 1, updatedAt: time });
    throw new Problem(
      'version_mismatch',
      'The link is purged, but a new one took its code before the earlier ones were.',
    );
  }
  if (state.purged) return undefined;
  if (command.ifVersions && !command.ifVersions.includes(state.version)) {
    throw new Problem('version_mismatch', `The link is now at version ${state.version}. Read it again, then retry.`);
  }
  const next = { ...state, version: state.version + 1, updatedAt: time };
  if (command.type === 'Edit') {
    const edited = { ...state, ...command.changes };
    return JSON.stringify(edited) === JSON.stringify(state) ? undefined : checked({ ...next, ...command.changes });
  }
  if (command.type === 'Delete') return { ...next, passwordHash: null, deleted: true };
  return erased(next);
}

/** The event that a command makes of a code's state: none if it changes nothing. A refusal is thrown as a `Problem`. */
export function decide(command: Shorten, state: Link | undefined, context: CommandContext): LinkEvent;
export function decide(command: LinkChange, state: Link | undefined, context: CommandContext): LinkEvent | undefined;
export function decide(
  command: Shorten | LinkChange,
  state: Link | undefined,
  context: CommandContext,
): LinkEvent | undefined {
  const link = command.type === 'Shorten' ? shorten(command, state, context) : change(command, state, context);
  if (!link) return undefined;
  const type = command.type === 'Shorten' ? 'UrlShortened' : link.deleted ? 'UrlDeleted' : 'UrlUpdated';
  return { type, link, time: context.time, actor: context.caller.keyId, traceparent: context.traceparent };
}

/** A code's state after an event. Events may come again, and in any order. */
export const evolve = (state: Link | undefined, { link }: LinkEvent): Link =>
  state && state.version >= link.version ? state : link;
