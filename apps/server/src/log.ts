import { destination, pino, type DestinationStream, type Logger } from 'pino';
import { codeOf } from './problems.ts';
import type { LogLevel } from './settings.ts';

const KEYS_AND_SEEDS = /[0-9a-f]{32,}/g;
const STANDARD_ERROR = 2;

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

export function createLog(level: LogLevel, stream = standardError()): Logger {
  return pino({ level, serializers: { error: describeError } }, stream);
}
