import type { LinkStats } from '@shortwire/sdk';
import { CircleHelp, Globe, Link2, Monitor, Smartphone, Tablet } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { countryName, withoutScheme } from '../ui/format.ts';
import { Ranking } from './ranking.tsx';

const DEVICE_ICONS = new Map([
  ['mobile', Smartphone],
  ['tablet', Tablet],
  ['desktop', Monitor],
]);
const PLAIN_NAMES = new Map([
  ['(direct)', 'Direct'],
  ['(unknown)', 'Unknown'],
  ['(other)', 'All others'],
]);

export function DeviceIcon({ device }: { device: string | null }) {
  const Icon = DEVICE_ICONS.get(device ?? '') ?? CircleHelp;
  return <Icon />;
}

const CountryCode = ({ code }: { code: string | null }) => (
  <span class="country" aria-hidden="true">
    {code?.length === 2 ? code : '?'}
  </span>
);

export const GeoCredit = () => (
  <p class="credit hint">
    <a href="https://db-ip.com" target="_blank" rel="noreferrer">
      IP geolocation by DB-IP
    </a>
    {' · '}
    <a href="https://creativecommons.org/licenses/by/4.0/" target="_blank" rel="noreferrer">
      CC BY 4.0
    </a>
  </p>
);

export function Breakdowns({ stats }: { stats: LinkStats }) {
  const total = stats.clicks - stats.importedClicks;
  const label =
    (icon?: (name: string) => ComponentChildren, word = (name: string) => name) =>
    ({ name }: LinkStats['referrers'][number]) => (
      <>
        {icon?.(name)}
        <bdi class="clip" title={name}>
          {PLAIN_NAMES.get(name) ?? word(name)}
        </bdi>
      </>
    );
  const referrer = label((name) => (name === '(direct)' ? <Link2 /> : <Globe />), withoutScheme);
  const country = label((name) => <CountryCode code={name} />, countryName);
  const device = label(
    (name) => <DeviceIcon device={name} />,
    (name) => name.replace(/^./, (first) => first.toUpperCase()),
  );

  return (
    <>
      <Ranking title="Referrers" tint="pink" rows={stats.referrers} total={total} label={referrer} />
      <Ranking
        title="Countries"
        tint="blue"
        rows={stats.countries}
        total={total}
        label={country}
        footer={<GeoCredit />}
      />
      <Ranking title="Devices" tint="green" rows={stats.devices} total={total} label={device} />
      <Ranking title="Browsers" tint="violet" rows={stats.browsers} total={total} label={label()} />
      <Ranking title="Systems" tint="teal" rows={stats.systems} total={total} label={label()} />
    </>
  );
}
