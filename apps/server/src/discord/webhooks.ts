import * as z from 'zod/mini';
import { codeOf } from '../problems.ts';
import type { Clock } from '../rooms/ports.ts';
import { TokenBucket } from '../rooms/token-bucket.ts';

const DISCORD = 'https://discord.com';
/** Discord asks for this form, and may block a request without it. */
const USER_AGENT = 'DiscordBot (open-stakes, 2)';
const SUPPRESS_EMBEDS = 1 << 2;
const NEEDS_THREAD = 220001;
/** The thread is deleted, archived for good, or locked. */
const THREAD_GONE = [10003, 50083, 160005];
/** It comes with a 403, but is about this server's address and not the webhook. */
const FIREWALL = 40333;
/** Discord allows 50 requests a second from one address. */
const OWN_RATE = { perSecond: 20, burst: 20 };
const SHORTEST_REST_MS = 1000;
const LONGEST_REST_MS = 60 * 60_000;
export const PATIENCE_MS = 10_000;

export interface Post {
  content: string;
  /** The only people whom it can ping. */
  users: string[];
}

export interface Outcome {
  /**
   * `limited` and `failed` are worth sending again. `unknown` may have been posted, `rejected` is
   * about this one message, and `dead` and `forum` are about the webhook.
   */
  result: 'posted' | 'limited' | 'failed' | 'unknown' | 'rejected' | 'dead' | 'forum';
  /** How long Discord asks to be left alone. */
  restMs: number;
}

const errorBody = z.partial(
  z.object({ code: z.number(), retry_after: z.number(), global: z.boolean() }),
);

function inMilliseconds(seconds: number | string | null): number {
  return Math.min(Math.max(0, Math.ceil(Number(seconds) * 1000) || 0), LONGEST_REST_MS);
}

function resultOf({ ok, status }: Response, code: number | undefined): Outcome['result'] {
  if (ok) return 'posted';
  // An error without Discord's code comes from a proxy, and says nothing about the webhook.
  if (status >= 500 || code === undefined || code === FIREWALL) return 'failed';
  if (code === NEEDS_THREAD) return 'forum';
  return [401, 403, 404].includes(status) || THREAD_GONE.includes(code) ? 'dead' : 'rejected';
}

/** Whether a request broke off after it may have arrived, rather than while it was connecting. */
function wasCutOff(error: unknown): boolean {
  const cause = error instanceof Error ? error.cause : null;
  return ['UND_ERR_SOCKET', 'ECONNRESET'].includes(codeOf(cause) ?? '');
}

/**
 * Makes the server's only calls to other sites. Their errors may hold a webhook, so none is passed
 * on.
 */
export class Webhooks {
  readonly #origin: string;
  readonly #clock: Clock;
  readonly #rate: TokenBucket;
  #allRestUntil = 0;

  constructor(clock: Clock, origin = DISCORD) {
    this.#origin = origin;
    this.#clock = clock;
    this.#rate = new TokenBucket(OWN_RATE, clock);
  }

  async post(webhook: string, { content, users }: Post): Promise<Outcome> {
    const restMs = this.#allRestUntil - this.#clock.now();
    if (restMs > 0 || !this.#rate.take()) {
      return { result: 'limited', restMs: Math.max(restMs, SHORTEST_REST_MS) };
    }

    const url = new URL(`/api/v10/webhooks/${webhook}`, this.#origin);
    // Without it, Discord reports success for a message that it did not save.
    url.searchParams.set('wait', 'true');
    const message = { content, allowed_mentions: { parse: [], users }, flags: SUPPRESS_EMBEDS };
    const patience = new AbortController();
    const stopWaiting = this.#clock.after(PATIENCE_MS, () => patience.abort());
    try {
      const response = await fetch(url, {
        method: 'POST',
        headers: { 'Content-Type': 'application/json', 'User-Agent': USER_AGENT },
        body: JSON.stringify(message),
        redirect: 'manual',
        signal: patience.signal,
      });
      return await this.#outcomeOf(response);
    } catch (error) {
      const inDoubt = patience.signal.aborted || wasCutOff(error);
      return { result: inDoubt ? 'unknown' : 'failed', restMs: 0 };
    } finally {
      stopWaiting();
    }
  }

  async #outcomeOf(response: Response): Promise<Outcome> {
    const { headers } = response;
    const body = errorBody.safeParse(await response.json().catch(() => null)).data;
    if (response.status === 429) {
      const asked = inMilliseconds(body?.retry_after ?? headers.get('Retry-After'));
      const restMs = Math.max(asked, SHORTEST_REST_MS);
      // A ban of this server's address comes as a page, and holds for every room too.
      if (!body || body.global) this.#allRestUntil = this.#clock.now() + restMs;
      return { result: 'limited', restMs };
    }
    const isSpent = headers.get('X-RateLimit-Remaining') === '0';
    const restMs = isSpent ? inMilliseconds(headers.get('X-RateLimit-Reset-After')) : 0;
    return { result: resultOf(response, body?.code), restMs };
  }
}
