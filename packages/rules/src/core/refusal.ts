export const RULE_REFUSAL_CODES = [
  /** The command is malformed, or one of its values makes no sense. */
  'invalid',
  /** The sender's role or seat may not do this. */
  'forbidden',
  /** The rules do not allow it at this moment. */
  'not-now',
  /** What the command answers (a call, a round, a character) has changed or gone. */
  'stale',
  /** The roll did not carry the seat's current commitment. */
  'stale-dice',
  'limit',
  'paused',
] as const;
export type RuleRefusalCode = (typeof RULE_REFUSAL_CODES)[number];

export interface Refusal {
  code: RuleRefusalCode;
  /** A sentence that a player understands. Disabled controls show it too. */
  message: string;
}

export function refuse(code: RuleRefusalCode, message: string): Refusal {
  return { code, message };
}

/** Refuses one more of `things` once `count` has reached `limit`. */
export function whenFull(count: number, limit: number, things: string): Refusal | null {
  if (count < limit) return null;
  return refuse('limit', `A room holds at most ${limit.toLocaleString('en')} ${things}.`);
}

/** Thrown by `apply` for the rare refusal that depends on a secret, which no guard can see. */
export class RefusalError extends Error {
  readonly refusal: Refusal;

  constructor(refusal: Refusal) {
    super(refusal.message);
    this.refusal = refusal;
  }
}
