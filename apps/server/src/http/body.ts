import type { Limits } from '@open-stakes/protocol';
import { json, type Request, type RequestHandler, type Response } from 'express';
import { inMegabytes, problemError, type ProblemError } from '../problems.ts';
import type { Incoming } from '../transfer/upload.ts';
import { subscriberAt } from './address.ts';

/** An upload that trickles would otherwise keep its share of the disk for as long as it liked. */
const SLOWEST = { bytes: 100_000, milliseconds: 30_000 };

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
    }
    // The body has arrived, so the socket must not time out while the server works through it.
    request.socket.setTimeout(0);
  } finally {
    clearTimeout(watchdog);
    request.resume();
  }
}

/**
 * A request's body as it arrives. It throws at once if the sender has declared more than `limit`
 * bytes. `what` starts the refusal, as in "A picture".
 */
export function bodyOf(response: Response, what: string, limit: number): Incoming {
  const { req: request } = response;
  const declaredBytes = Number(request.get('Content-Length') ?? 0);
  if (declaredBytes > limit) throw tooLarge(what, limit);
  const leaving = new AbortController();
  response.once('close', () => leaving.abort());
  const sender = subscriberAt(request.ip);
  return { sender, chunks: chunksOf(request, what, limit), declaredBytes, signal: leaving.signal };
}

/** Reads a JSON body only once `check` has passed, so that a stranger's is never read. */
export function jsonAfter(
  check: (request: Request) => Promise<unknown>,
  { messageBytes }: Limits,
): RequestHandler {
  // Any content type is taken, since `curl -d` calls its JSON a form.
  const readJson: RequestHandler = json({ limit: messageBytes, type: () => true });
  return async (request, response, next) => {
    await check(request);
    await readJson(request, response, next);
  };
}
