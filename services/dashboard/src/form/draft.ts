import type { Link, LinkChanges, NewLink } from '@shortwire/sdk';
import { toWallClock } from '../ui/format.ts';
import { type Utm, withUtm } from './utm.ts';

type Rule = Link['rules'][number];
type Conditions = Extract<Rule, { when: unknown }>['when'];

/** Each condition is a list with commas between its values. */
export type RuleDraft = Record<keyof Conditions | 'weight' | 'url', string>;

export const BLANK_RULE: RuleDraft = { country: '', device: '', os: '', language: '', weight: '50', url: '' };

/** A link's form as it is typed. */
export interface Draft {
  url: string;
  alias: string;
  domain: string;
  title: string;
  tags: string[];
  /** A tag that is typed and not yet entered. It is saved too. */
  nextTag: string;
  notBefore: string;
  expiresAt: string;
  maxClicks: string;
  /** Empty keeps the password that the link has. */
  password: string;
  dropPassword: boolean;
  redirectStatus: string;
  forwardQuery: boolean;
  routing: 'none' | 'rules' | 'split';
  rules: RuleDraft[];
  /** Only the fields that were typed in. They win over those in `url`. */
  utm: Utm;
}

function toRuleDraft(rule: Rule): RuleDraft {
  if ('weight' in rule) return { ...BLANK_RULE, weight: String(rule.weight), url: rule.url };
  const lists = Object.entries(rule.when).map(([name, values]) => [name, values.join(', ')]);
  return { ...BLANK_RULE, ...Object.fromEntries(lists), url: rule.url };
}

/** Without a link: the blank form. */
export const toDraft = (link?: Link): Draft => ({
  url: link?.url ?? '',
  alias: '',
  domain: '',
  title: link?.title ?? '',
  tags: link?.tags ?? [],
  nextTag: '',
  notBefore: link?.notBefore ? toWallClock(link.notBefore) : '',
  expiresAt: link?.expiresAt ? toWallClock(link.expiresAt) : '',
  maxClicks: String(link?.maxClicks ?? ''),
  password: '',
  dropPassword: false,
  redirectStatus: String(link?.redirectStatus ?? 302),
  forwardQuery: link?.forwardQuery ?? false,
  routing: link?.rules[0] ? ('weight' in link.rules[0] ? 'split' : 'rules') : 'none',
  rules: link?.rules.map(toRuleDraft) ?? [],
  utm: {},
});

/** As a browser's address bar does, take `example.com/page` for an https URL. */
const toUrl = (typed: string) => typed.trim().replace(/^(?=[\p{L}\d-]+(\.[\p{L}\d-]+)+(:\d+)?([/?#]|$))/u, 'https://');

function toRule({ weight, url, ...conditions }: RuleDraft, routing: Draft['routing']): Rule {
  if (routing === 'split') return { weight: Number(weight), url: toUrl(url) };
  const lists = Object.entries(conditions).map(([name, typed]) => [name, typed.match(/[^\s,;]+/g)]);
  return { when: Object.fromEntries(lists.filter(([, values]) => values)), url: toUrl(url) };
}

const toInstant = (wallClock: string) => (wallClock ? new Date(wallClock).toISOString() : null);

export const tagsOf = ({ tags, nextTag }: Draft) => [...new Set([...tags, nextTag.trim()])].filter(Boolean);

const toSettings = (draft: Draft) => ({
  url: withUtm(toUrl(draft.url), draft.utm),
  title: draft.title.trim() || null,
  tags: tagsOf(draft),
  notBefore: toInstant(draft.notBefore),
  expiresAt: toInstant(draft.expiresAt),
  maxClicks: draft.maxClicks ? Number(draft.maxClicks) : null,
  password: draft.dropPassword ? null : draft.password || undefined,
  redirectStatus: Number(draft.redirectStatus),
  forwardQuery: draft.forwardQuery,
  rules: draft.routing === 'none' ? [] : draft.rules.map((rule) => toRule(rule, draft.routing)),
});

/** Only what the user changed, so that a save never touches a field that the form shows less exactly than it is kept. */
export function toChanges(before: Draft, after: Draft): LinkChanges {
  const old: Record<string, unknown> = toSettings(before);
  const settings = Object.entries(toSettings(after));
  return Object.fromEntries(settings.filter(([name, value]) => JSON.stringify(value) !== JSON.stringify(old[name])));
}

/** It names no default, so a bare URL gets the link that it already has. */
export const toNewLink = (draft: Draft): NewLink => ({
  url: '',
  ...toChanges(toDraft(), draft),
  alias: draft.alias.trim() || undefined,
  domain: draft.domain.trim() || undefined,
});
