import * as z from 'zod/mini';
import { refuse, type Refusal } from './refusal.ts';

export type Parsed<Value> = { ok: true; value: Value } | { ok: false; refusal: Refusal };

const LONGEST_QUOTED_NAME = 40;

function quote(name: string): string {
  return `"${name.slice(0, LONGEST_QUOTED_NAME)}"`;
}

/** Words the issues whose schema gave no sentence of its own. */
function describeIssue(issue: z.core.$ZodRawIssue): string {
  const field = issue.path?.length ? `The field ${quote(issue.path.join('.'))}` : 'The request';
  if (issue.input === undefined) return `${field} is missing.`;
  switch (issue.code) {
    case 'invalid_type':
      return `${field} must be of type ${issue.expected}.`;
    case 'invalid_value':
      return `${field} must be one of ${issue.values.join(', ')}.`;
    case 'too_small':
      return `${field} is below its minimum of ${issue.minimum}.`;
    case 'too_big':
      return `${field} is above its maximum of ${issue.maximum}.`;
    case 'unrecognized_keys':
      return `${field} has an unknown key, ${quote(issue.keys.join(', '))}.`;
    default:
      return `${field} is not valid.`;
  }
}

/** Reads untrusted input, or refuses it with the first thing that is wrong. */
export function parseInput<Schema extends z.ZodMiniType>(
  schema: Schema,
  input: unknown,
): Parsed<z.output<Schema>> {
  // Giving zod any options costs more than the parse, so only bad input is read with them.
  const result = z.safeParse(schema, input);
  if (result.success) return { ok: true, value: result.data };

  const issue = z.safeParse(schema, input, { error: describeIssue }).error?.issues[0];
  const pastLimit = issue?.code === 'custom' && issue.params?.refusal === 'limit';
  const message = issue?.message ?? 'The request is not valid.';
  return { ok: false, refusal: refuse(pastLimit ? 'limit' : 'invalid', message) };
}
