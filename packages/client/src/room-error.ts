import type { ErrorCode, Problem } from '@open-stakes/protocol';

/** A refusal by the server, or `unavailable` when it could not be reached. */
export class RoomError extends Error {
  override readonly name = 'RoomError';
  readonly code: ErrorCode;

  constructor({ code, message }: Problem, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

const PASSING: readonly ErrorCode[] = ['unavailable', 'rate-limited', 'internal'];

/** Whether the same request may succeed later. */
export function mayPass({ code }: Pick<Problem, 'code'>): boolean {
  return PASSING.includes(code);
}
