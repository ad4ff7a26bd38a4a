import { destination, pino, type DestinationStream } from 'pino';
import { codeOf } from './problems.ts';
import type { Log } from './rooms/ports.ts';

const KEYS_AND_SEEDS = /[0-9a-f]{32,}/g;
const STANDARD_ERROR = 2;
const QUIET_MS = 1000;

/** Drivers and parsers attach the values that they failed on, so only named parts are kept. */
function describeError(error: unknown) {
  if (!(error instanceof Error)) return { type: typeof error };
  const [firstLine = ''] = error instanceof SyntaxError ? [] : error.message.split('\n');
  return {
    type: error.name,
    code: codeOf(error),
    message: firstLine.replace(KEYS_AND_SEEDS, '…'),
    stack: error.stack?.match(/(?<=^ {4}at ).*/gm),
  };
}

function standardError(): DestinationStream {
  // The log may be on the very disk that is full, and that must not end the process.
  return destination({ dest: STANDARD_ERROR, sync: true }).on('error', () => undefined);
}

/** A fault of the store fails every command alike, so each message is logged once a second. */
export function createLog(stream = standardError()): Log {
  const logger = pino({ serializers: { error: describeError } }, stream);
  const lastLogged = new Map<string, number>();
  return {
    error(details, message) {
      const now = Date.now();
      if (now - (lastLogged.get(message) ?? 0) < QUIET_MS) return;
      lastLogged.set(message, now);
      logger.error(details, message);
    },
  };
}
