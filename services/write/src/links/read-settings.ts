import {
  type DestinationPolicy,
  type EditLink,
  LINK_DEFAULTS,
  type LinkSettings,
  Problem,
  parseDestination,
  type Rule,
} from '@shortwire/core';
import { hashInTurn } from './passwords.ts';

function readRule(rule: Rule, index: number, policy: DestinationPolicy): Rule {
  try {
    return { ...rule, url: parseDestination(rule.url, policy) };
  } catch (error) {
    throw error instanceof Problem ? new Problem(error.code, `In "rules[${index}].url": ${error.message}`) : error;
  }
}

/** The settings that a request names, as a link holds them. `null` stands for the default. */
export async function readSettings(request: EditLink, policy: DestinationPolicy): Promise<Partial<LinkSettings>> {
  const { url, title, tags, redirectStatus, notBefore, expiresAt, maxClicks, forwardQuery, rules, password } = request;
  const settings: Partial<LinkSettings> = {};
  if (url !== undefined) settings.url = parseDestination(url, policy);
  if (title !== undefined) settings.title = title;
  if (tags !== undefined) settings.tags = [...new Set(tags)];
  if (redirectStatus !== undefined) settings.redirectStatus = redirectStatus ?? LINK_DEFAULTS.redirectStatus;
  if (notBefore !== undefined) settings.notBefore = notBefore;
  if (expiresAt !== undefined) settings.expiresAt = expiresAt;
  if (maxClicks !== undefined) settings.maxClicks = maxClicks;
  if (forwardQuery !== undefined) settings.forwardQuery = forwardQuery ?? LINK_DEFAULTS.forwardQuery;
  if (request.disabled !== undefined) settings.disabled = request.disabled ?? LINK_DEFAULTS.disabled;
  if (rules !== undefined) settings.rules = (rules ?? []).map((rule, index) => readRule(rule, index, policy));
  if (password !== undefined) settings.passwordHash = password === null ? null : await hashInTurn(password);
  return settings;
}
