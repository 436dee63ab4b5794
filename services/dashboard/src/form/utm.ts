export const UTM_NAMES = ['source', 'medium', 'campaign', 'term', 'content'] as const;
export type Utm = Partial<Record<(typeof UTM_NAMES)[number], string>>;

function split(url: string) {
  const [, path = '', query = '', fragment = ''] = /^([^?#]*)\??([^#]*)(.*)$/s.exec(url) ?? [];
  return { path, query, fragment };
}

export const readUtm = (url: string, name: keyof Utm) => new URLSearchParams(split(url).query).get(`utm_${name}`) ?? '';

/** Sets the given fields, and takes the empty ones out. The rest of the URL stays byte for byte. */
export function withUtm(url: string, utm: Utm): string {
  const changed = UTM_NAMES.filter((name) => utm[name] !== undefined && utm[name] !== readUtm(url, name));
  if (changed.length === 0) return url;
  const { path, query, fragment } = split(url);
  const isChanged = (pair: string) => changed.some((name) => pair.split('=')[0] === `utm_${name}`);
  const kept = query ? query.split('&').filter((pair) => !isChanged(pair)) : [];
  const added = changed.flatMap((name) => (utm[name] ? `utm_${name}=${encodeURIComponent(utm[name])}` : []));
  const pairs = [...kept, ...added];
  return path + (pairs.length > 0 ? `?${pairs.join('&')}` : '') + fragment;
}
