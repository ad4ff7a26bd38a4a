import type { Request } from 'express';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { problemError, type ProblemError } from '../problems.ts';

/** An upload that trickles would otherwise keep its turn for as long as it liked. */
const SLOWEST = { bytes: 100_000, milliseconds: 30_000 };

const megabytes = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });

export function inMegabytes(bytes: number): string {
  return `${megabytes.format(bytes / 1_000_000)} MB`;
}

function tooLarge(what: string, limit: number): ProblemError {
  return problemError('too-large', `${what} can be at most ${inMegabytes(limit)}.`);
}

async function* chunksOf(request: Request, what: string, limit: number): AsyncGenerator<Buffer> {
  const watchdog = setTimeout(() => request.destroy(), SLOWEST.milliseconds);
  // Stopping early must leave the connection open, so that the sender can be told why.
  const chunks: AsyncIterable<Buffer> = request.iterator({ destroyOnReturn: false });
  let received = 0;
  let due = SLOWEST.bytes;
  try {
    for await (const chunk of chunks) {
      received += chunk.length;
      if (received >= due) {
        watchdog.refresh();
        due = received + SLOWEST.bytes;
      }
      if (received > limit) throw tooLarge(what, limit);
      yield chunk;
      await nextTurn();
    }
  } finally {
    clearTimeout(watchdog);
    request.resume();
  }
}

/**
 * A request's body in pieces, between which rooms go on playing. It throws at once if the sender
 * has declared more than `limit` bytes. `what` starts the refusal, as in "A picture".
 */
export function bodyOf(request: Request, what: string, limit: number): AsyncGenerator<Buffer> {
  if (Number(request.get('Content-Length')) > limit) throw tooLarge(what, limit);
  return chunksOf(request, what, limit);
}
