import type { Conditions, Link } from '@shortwire/core';
import type { Visitor } from '../visitor/visitor.ts';

const holds = (wanted: string[] | undefined, matches: (value: string) => boolean) =>
  wanted === undefined || wanted.some((value) => matches(value.toLowerCase()));

const meets = (visitor: Visitor, when: Conditions) =>
  holds(when.device, (device) => device === visitor.device) &&
  holds(when.os, (os) => os === visitor.system) &&
  holds(when.language, (tag) => visitor.language === tag || visitor.language?.startsWith(`${tag}-`) === true) &&
  holds(when.country, (country) => country === visitor.country?.toLowerCase());

/** Where a link's rules send this visitor. */
export function chooseDestination({ url, rules }: Link, visitor: Visitor): string {
  let draw = Math.random() * rules.reduce((sum, rule) => sum + ('weight' in rule ? rule.weight : 0), 0);
  for (const rule of rules) {
    if ('weight' in rule) draw -= rule.weight;
    if ('weight' in rule ? draw < 0 : meets(visitor, rule.when)) return rule.url;
  }
  return url;
}

/** Appends a query byte for byte, before the fragment. */
export function withQuery(url: string, query: string): string {
  if (query === '') return url;
  const hash = url.indexOf('#');
  const [head, fragment] = hash < 0 ? [url, ''] : [url.slice(0, hash), url.slice(hash)];
  const mark = head.indexOf('?');
  const joint = mark < 0 ? '?' : mark === head.length - 1 || head.endsWith('&') ? '' : '&';
  return head + joint + query + fragment;
}
