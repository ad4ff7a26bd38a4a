import { Socket } from 'node:net';
import pg from 'pg';
import { codeOf, HostError, messageOf } from '../problems.ts';
import { readPostgresUrl, urlForDriver, type PostgresUrl } from './postgres-url.ts';

/** How long a connection may carry nothing, in either direction, before it counts as lost. */
export const SILENCE_MS = 30_000;

const NO_TLS = /does not support SSL/;

/** What to write in the URL, by the code or the words of the failure. */
const ADVICE: [RegExp, string][] = [
  [NO_TLS, 'It offers no TLS. If you trust the network to it, write sslmode=disable.'],
  [/no encryption|SSL off|SSL required|insecure/i, 'If it wants TLS, write ?sslmode=require.'],
  [
    /ALTNAME/,
    'Write the host name that its certificate has, or sslmode=verify-ca with sslrootcert=FILE.',
  ],
  [
    /SELF_SIGNED|UNABLE_TO_VERIFY|UNABLE_TO_GET_ISSUER/,
    "Write sslrootcert=FILE, with your provider's CA certificate. Or write sslmode=require and " +
      'no sslrootcert, which encrypts without checking who answers.',
  ],
];

function explained(error: unknown): HostError {
  const cause = messageOf(error);
  const advice = ADVICE.find(([sign]) => sign.test(`${codeOf(error) ?? ''} ${cause}`))?.[1];
  const refusal = `Cannot use the database in DATABASE_URL (${cause}).`;
  return new HostError(advice ? `${refusal} ${advice}` : refusal);
}

/**
 * After a failover, open connections can go silent without closing. The driver's own timeout
 * fails one query and keeps the connection, so the socket itself is ended instead.
 */
function socketEndedBySilence(silenceMs: number): Socket {
  const socket = new Socket();
  return socket.setTimeout(silenceMs, () => {
    socket.destroy(new Error(`The database has been silent for ${silenceMs} ms`));
  });
}

function settingsFor(url: PostgresUrl, silenceMs: number): pg.ClientConfig {
  const types = new pg.TypeOverrides();
  // Times and counts are far below the size at which a number loses digits.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  return {
    connectionString: urlForDriver(url),
    application_name: 'open-stakes',
    types,
    keepAlive: true,
    connectionTimeoutMillis: 5000,
    enableChannelBinding: url.parameters.get('channel_binding') === 'require',
    stream: () => socketEndedBySilence(silenceMs),
  };
}

interface Connection {
  client: pg.Client;
  /** What worked, for further connections. */
  settings: pg.ClientConfig;
}

async function attempt(url: PostgresUrl, silenceMs: number): Promise<Connection> {
  try {
    const settings = settingsFor(url, silenceMs);
    const client = new pg.Client(settings);
    // Unheard, an error would end the process. The client's queries fail with it anyway.
    client.on('error', () => undefined);
    await client.connect();
    return { client, settings };
  } catch (error) {
    // Unlike psql, the driver does not go on without TLS when it is only preferred.
    if (url.tls !== 'prefer' || !NO_TLS.test(messageOf(error))) throw explained(error);
    return attempt({ ...url, tls: 'disable' }, silenceMs);
  }
}

/** Connects, or throws a refusal that says what to write in the URL. */
export async function connect(url: string, silenceMs = SILENCE_MS): Promise<Connection> {
  return attempt(readPostgresUrl(url), silenceMs);
}
