export { startCounting } from './count.ts';
export { checkStats, rebuildStats } from './recount.ts';
