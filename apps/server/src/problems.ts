import type { ErrorCode, Problem } from '@open-stakes/protocol';
import { parseInput, type Parsed, type Refusal } from '@open-stakes/rules';
import type * as z from 'zod/mini';

/** A failure that its sender may be told about, in these words. */
export class ProblemError extends Error {
  readonly problem: Problem;

  constructor({ code, message, removed }: Problem) {
    super(message);
    this.problem = { code, message, ...(removed && { removed }) };
  }
}

export function problemError(code: ErrorCode, message: string): ProblemError {
  return new ProblemError({ code, message });
}

export function refuseIf(refusal: Refusal | null): void {
  if (refusal) throw new ProblemError(refusal);
}

export function valueOf<Value>(result: Parsed<Value>): Value {
  if (!result.ok) throw new ProblemError(result.refusal);
  return result.value;
}

/** Reads a body, a query or part of a file, or throws the first thing that is wrong with it. */
export function parsed<Schema extends z.ZodMiniType>(schema: Schema, input: unknown) {
  return valueOf(parseInput(schema, input));
}

const threeDigits = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });

export function inMegabytes(bytes: number): string {
  return `${threeDigits.format(bytes / 1_000_000)} MB`;
}

/** A failure that the host can put right. It is printed as one line, with no stack. */
export class HostError extends Error {}

export class FolderInUse extends HostError {}

export const NO_ENTRY: Problem = {
  code: 'not-found',
  message: 'There is no such entry in the feed.',
};

export const NO_ROOM: Problem = {
  code: 'no-room',
  message: 'There is no such room. The link may be cut off, or the room may have been deleted.',
};

export const BAD_KEY: Problem = {
  code: 'bad-key',
  message: 'This link does not open the room. It may be cut off, or it may have been replaced.',
};

export const REMOVED_KEY: Problem = {
  code: 'bad-key',
  message: 'This link opened a seat that has been removed.',
  removed: true,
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
