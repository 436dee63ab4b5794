import { join } from 'node:path';

/** The files in the data folder by which a client beside a server finds it. */
export const adminKeyFile = (dataDir: string): string => join(dataDir, 'admin.key');
export const apiUrlFile = (dataDir: string): string => join(dataDir, 'api.url');
