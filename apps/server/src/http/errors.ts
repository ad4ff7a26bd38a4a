import type { ErrorCode, Problem } from '@open-stakes/protocol';
import type { ErrorRequestHandler, RequestHandler } from 'express';
import * as z from 'zod/mini';
import { codeOf, INTERNAL, ProblemError, problemError, UNAVAILABLE } from '../problems.ts';
import type { StoreHealth } from '../rooms/archive.ts';
import type { Log } from '../rooms/ports.ts';

const STATUSES: Record<ErrorCode, number> = {
  invalid: 400,
  version: 400,
  'bad-key': 401,
  password: 401,
  forbidden: 403,
  removed: 403,
  'spectating-closed': 403,
  'no-room': 404,
  'not-found': 404,
  'not-now': 409,
  stale: 409,
  'stale-dice': 409,
  limit: 409,
  paused: 409,
  'too-large': 413,
  'rate-limited': 429,
  internal: 500,
  unavailable: 503,
};

const SENDER_LEFT = ['ECONNABORTED', 'ECONNRESET', 'ERR_STREAM_PREMATURE_CLOSE'];
const BODY_HEADERS = ['Content-Disposition', 'Content-Encoding', 'Content-Length', 'Content-Type'];
const NOT_FOUND: Problem = { code: 'not-found', message: 'There is nothing at this address.' };

/** What Express and its body parsers throw when the request is at fault. */
const requestFault = z.object({
  status: z.int().check(z.gte(400), z.lt(500)),
  type: z.optional(z.string()),
  limit: z.optional(z.number()),
});

function problemOfRequest({ status, type, limit }: z.infer<typeof requestFault>): Problem {
  if (limit !== undefined) {
    const message = `The request can have at most ${limit.toLocaleString('en')} bytes.`;
    return { code: 'too-large', message };
  }
  if (status === STATUSES['not-found']) return NOT_FOUND;
  const notJson = type === 'entity.parse.failed';
  const message = notJson ? 'The body is not a JSON object.' : 'The request could not be read.';
  return { code: 'invalid', message };
}

export const notFound: RequestHandler = () => {
  throw problemError(NOT_FOUND.code, NOT_FOUND.message);
};

export function answerErrors(health: StoreHealth, log: Log): ErrorRequestHandler {
  async function problemOf(error: unknown): Promise<Problem> {
    if (error instanceof ProblemError) return error.problem;
    const fault = requestFault.safeParse(error);
    if (fault.success) return problemOfRequest(fault.data);
    log.error({ error }, 'A request failed');
    health.suspect();
    return (await health.check()) ? INTERNAL : UNAVAILABLE;
  }

  return async (error: unknown, request, response, next) => {
    const wasCutShort = SENDER_LEFT.includes(codeOf(error) ?? '') || error instanceof DOMException;
    if (wasCutShort && request.socket.destroyed) return;
    const problem = await problemOf(error);
    if (response.headersSent || response.destroyed) {
      // Cut off, so that half a download cannot pass for a whole one.
      response.destroy();
      return next();
    }
    for (const header of BODY_HEADERS) {
      response.removeHeader(header);
    }
    response.status(STATUSES[problem.code]).set('Cache-Control', 'no-store').json(problem);
  };
}
