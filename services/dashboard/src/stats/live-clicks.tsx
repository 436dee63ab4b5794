import type { ClickEvent } from '@shortwire/sdk';
import { Bot, Pause, Play } from 'lucide-preact';
import { useState } from 'preact/hooks';
import type { LinkName } from '../shell/address.ts';
import { IconButton } from '../ui/buttons.tsx';
import { countryName, formatClock, formatCount, plural, withoutScheme } from '../ui/format.ts';
import { Card } from '../ui/page.tsx';
import { DeviceIcon, GeoCredit } from './breakdowns.tsx';
import { useLive } from './use-live.ts';

const STATES = {
  connecting: ['', 'Connecting'],
  live: ['green', 'Live'],
  lost: ['red', 'Reconnecting'],
  paused: ['', 'Paused'],
};

export function LiveClicks({ link }: { link?: LinkName }) {
  const [paused, setPaused] = useState(false);
  const { state, rates, clicks } = useLive(link, paused);
  const [tint, caption] = STATES[paused ? 'paused' : state];
  const rate = rates.at(-1) ?? 0;
  const most = Math.max(3, ...rates);
  const status = (
    <span class="line">
      <span class={`pill ${tint}`}>
        <span class="dot" /> {caption}
      </span>
      <IconButton icon={paused ? Play : Pause} label={paused ? 'Resume' : 'Pause'} onClick={() => setPaused(!paused)} />
    </span>
  );

  const row = ({ source, id, time, data }: ClickEvent) => (
    <li key={`${source} ${id}`}>
      <span class="trait" role="img" aria-label={data.bot ? 'bot' : (data.device ?? 'unknown device')}>
        {data.bot ? <Bot /> : <DeviceIcon device={data.device} />}
      </span>
      <strong class="clip">{link ? (data.browser ?? 'Unknown browser') : `/${data.code}`}</strong>
      <span class="clip hint">
        {data.country && `${countryName(data.country)} · `}
        {data.referrer ? withoutScheme(data.referrer) : 'Direct'}
      </span>
      <time class="hint" dateTime={time}>
        {formatClock(time)}
      </time>
    </li>
  );

  return (
    <Card title="Right now" aside={status}>
      <div class="pulse">
        <p>
          <strong>{state === 'live' ? formatCount(rate) : '–'}</strong>{' '}
          <span class="hint">{plural(rate, 'click')} a second</span>
        </p>
        <div class="spark" aria-hidden="true">
          {rates.map((value, second) => (
            <i key={second} class={value > 0 ? 'accent' : undefined} style={{ '--share': value / most }} />
          ))}
        </div>
      </div>
      {clicks.length === 0 ? (
        <p class="nothing">Clicks appear here as they happen</p>
      ) : (
        <ol class="feed">{clicks.map(row)}</ol>
      )}
      {clicks.some(({ data }) => data.country) && <GeoCredit />}
    </Card>
  );
}
