import { unescape } from 'node:querystring';
import { HostError } from '../problems.ts';

// The driver and pg_dump read TLS settings differently, and each rejects some of the other's. So
// the URL is read once, here, and written out again for each of them.

const TLS_MODES = ['disable', 'prefer', 'require', 'verify-ca', 'verify-full'] as const;
/** What each means is what it means to psql. */
export type TlsMode = (typeof TLS_MODES)[number];

const OTHER_SPELLINGS = new Map<string, TlsMode>([
  ['allow', 'prefer'],
  ['no-verify', 'require'],
  ['true', 'verify-full'],
  ['1', 'verify-full'],
  ['false', 'disable'],
  ['0', 'disable'],
]);

/** pg_dump rejects a parameter that it does not know, such as those meant for a driver. */
const DUMP_PARAMETERS = [
  ...['host', 'port', 'user', 'options', 'connect_timeout', 'target_session_attrs'],
  ...['sslcert', 'sslkey', 'sslrootcert', 'channel_binding'],
];

const PASSWORD = /^(\w+:\/\/[^:/]*):([^/]*)@/;

export interface PostgresUrl {
  /** Everything before the query. */
  base: string;
  parameters: URLSearchParams;
  /** Null when nothing is said. The driver then uses no TLS, and pg_dump prefers it. */
  tls: TlsMode | null;
}

function askedMode(parameters: URLSearchParams): string | null {
  const namesFiles = ['sslrootcert', 'sslcert', 'sslkey'].some((name) => parameters.has(name));
  const impliesTls = namesFiles || parameters.get('sslnegotiation') === 'direct';
  const asked = parameters.get('sslmode') ?? parameters.get('ssl');
  return asked ?? (impliesTls ? 'verify-full' : process.env.PGSSLMODE || null);
}

function modeNamed(name: string): TlsMode {
  const mode = OTHER_SPELLINGS.get(name) ?? TLS_MODES.find((known) => known === name);
  if (mode) return mode;
  const modes = TLS_MODES.join(', ');
  throw new HostError(`DATABASE_URL has the unknown sslmode "${name}". Write one of ${modes}.`);
}

export function readPostgresUrl(url: string): PostgresUrl {
  const [base = '', ...query] = url.split('?');
  const parameters = new URLSearchParams(query.join('?'));
  const asked = askedMode(parameters);
  let tls = asked === null ? null : modeNamed(asked);
  for (const name of ['ssl', 'sslmode', 'uselibpqcompat']) parameters.delete(name);
  if (asked === 'no-verify') parameters.delete('sslrootcert');

  // Whoever names an authority wants the certificate checked against it.
  if (parameters.has('sslrootcert') && (tls === 'prefer' || tls === 'require')) tls = 'verify-ca';
  if (parameters.get('sslrootcert') === 'system') parameters.delete('sslrootcert');
  // A public authority signs for anyone, so its signature proves nothing without the host's name.
  if (tls === 'verify-ca' && !parameters.has('sslrootcert')) tls = 'verify-full';
  return { base, parameters, tls };
}

/** libpq does not read "+" as a space, so URLSearchParams cannot write the query. */
function withQuery(base: string, parameters: [string, string][]): string {
  const encode = (text: string) => encodeURIComponent(text).replaceAll('%2F', '/');
  return `${base}?${parameters.map((pair) => pair.map(encode).join('=')).join('&')}`;
}

export function urlForDriver({ base, parameters, tls }: PostgresUrl): string {
  return withQuery(base, [
    ...parameters,
    ['sslmode', tls ?? 'disable'],
    ['uselibpqcompat', 'true'],
  ]);
}

/** The password stands apart, since other users of a machine can read a command's arguments. */
export function urlForDump({ base, parameters, tls }: PostgresUrl) {
  const known = [...parameters].filter(([name]) => DUMP_PARAMETERS.includes(name));
  return {
    url: withQuery(base.replace(PASSWORD, '$1@'), [...known, ['sslmode', tls ?? 'prefer']]),
    password: parameters.get('password') ?? unescape(PASSWORD.exec(base)?.[2] ?? ''),
  };
}
