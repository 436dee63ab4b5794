import { startCounting } from '@shortwire/analytics';
import type { StartRole } from '../role.ts';

export const start: StartRole = ({ adapters, settings, log }) => {
  const clicks = adapters.clicks();
  const rollups = adapters.rollups();
  const { stop } = startCounting({ clicks, rollups, detailDays: settings.statsDetailDays, log });
  return { ready: () => Promise.all([rollups.totals([]), clicks.partitions()]), stop };
};
