import type { Link } from '@shortwire/sdk';
import { ArrowRight } from 'lucide-preact';
import { LABELS } from '../form/errors.ts';
import { formatCount, formatDateTime } from '../ui/format.ts';

function describeRule(rule: Link['rules'][number]) {
  if ('weight' in rule) return `weight ${rule.weight}: ${rule.url}`;
  const conditions = Object.values(rule.when).map((values) => values.join(' or '));
  return `${conditions.join(' and ') || 'anyone'}: ${rule.url}`;
}

/** A link's settings in words. Empty is the default. */
const describe = (link: Link): Record<string, string> => ({
  url: link.url,
  title: link.title ?? '',
  tags: link.tags.join(', '),
  notBefore: link.notBefore ? formatDateTime(link.notBefore) : '',
  expiresAt: link.expiresAt ? formatDateTime(link.expiresAt) : '',
  maxClicks: link.maxClicks ? formatCount(link.maxClicks) : '',
  password: link.protected ? 'Required' : '',
  redirectStatus: link.redirectStatus === 302 ? '' : String(link.redirectStatus),
  forwardQuery: link.forwardQuery ? 'Yes' : '',
  rules: link.rules.map(describeRule).join('\n'),
  Status: link.disabled ? 'Disabled' : '',
});

const DEFAULTS: Record<string, string> = { redirectStatus: '302', forwardQuery: 'No', Status: 'Enabled' };

/** What changed between two versions. Without `before`: all that is set. */
export function Differences({ before, after }: { before?: Link; after: Link }) {
  const old = before && describe(before);
  const changes = Object.entries(describe(after)).filter(([name, value]) => value !== (old?.[name] ?? ''));
  if (changes.length === 0) return <p class="hint">Nothing that shows here changed. It may be a new password.</p>;
  return (
    <dl class="differences">
      {changes.map(([name, value]) => (
        <div key={name}>
          <dt>{LABELS[name] ?? name}</dt>
          <dd>
            {old && <del>{old[name] || (DEFAULTS[name] ?? 'None')}</del>}
            {old && <ArrowRight />}
            <ins>{value || (DEFAULTS[name] ?? 'None')}</ins>
          </dd>
        </div>
      ))}
    </dl>
  );
}
