import type { ErrorCode, Problem } from '@open-stakes/protocol';

/** A failure that its sender may be told about, in these words. */
export class ProblemError extends Error {
  readonly problem: Problem;

  constructor({ code, message }: Problem) {
    super(message);
    this.problem = { code, message };
  }
}

export function problemError(code: ErrorCode, message: string): ProblemError {
  return new ProblemError({ code, message });
}

/** A failure that the host can put right. It is printed as one line, with no stack. */
export class HostError extends Error {}

export const NO_ROOM: Problem = {
  code: 'no-room',
  message: 'There is no such room. The link may be cut off, or the room may have been deleted.',
};

export const BAD_KEY: Problem = {
  code: 'bad-key',
  message: 'This link does not open the room. It may be cut off, or it may have been replaced.',
};

export const UNAVAILABLE: Problem = {
  code: 'unavailable',
  message: 'The server cannot use its storage just now. Try again in a moment.',
};

export const INTERNAL: Problem = {
  code: 'internal',
  message: 'Something went wrong on the server, and nothing was changed.',
};

/** The `code` of an error from the system or from a database driver. */
export function codeOf(error: unknown): string | null {
  return error instanceof Error && 'code' in error ? String(error.code) : null;
}

export function messageOf(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return message || (codeOf(error) ?? 'unknown error');
}
