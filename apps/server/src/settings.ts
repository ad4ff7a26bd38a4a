import { DEFAULT_LIMITS, type Limits } from '@open-stakes/protocol';

export interface Settings {
  port: number;
  host: string;
  dataDir: string;
  /** PostgreSQL, in place of SQLite in the data folder. */
  databaseUrl: string | null;
  /** The address that people use, with its sub-path, ending in a slash. */
  publicUrl: string | null;
  /** How many proxies stand in front of the server, or their addresses. */
  trustProxy: number | string[];
  /** Asked of whoever creates or imports a room. */
  hostPassword: string | null;
  /** Rooms that nobody has opened for this long are deleted. 0 keeps them for good. */
  expireDays: number;
  metrics: boolean;
  /** Whether GMs may have their rooms posted to Discord. */
  discord: boolean;
  limits: Limits;
}

export type StoreLocation = Pick<Settings, 'dataDir' | 'databaseUrl'>;

export const DEFAULT_SETTINGS: Settings = {
  port: 3000,
  host: '127.0.0.1',
  dataDir: 'data',
  databaseUrl: null,
  publicUrl: null,
  trustProxy: 0,
  hostPassword: null,
  expireDays: 0,
  metrics: false,
  discord: true,
  limits: DEFAULT_LIMITS,
};

/** Starts and ends with a slash. */
export function subPathOf({ publicUrl }: Pick<Settings, 'publicUrl'>): string {
  return publicUrl === null ? '/' : new URL(publicUrl).pathname;
}
