import type { StartRole } from '../role.ts';

export const start: StartRole = ({ adapters }) => ({
  ready: () => adapters.store().changes.head(),
  stop: async () => {},
});
