import * as z from 'zod/mini';
import { countOf } from './phrases.ts';
import { refuse, type Refusal } from './refusal.ts';

export type Parsed<Value> = { ok: true; value: Value } | { ok: false; refusal: Refusal };

const LONGEST_QUOTED_NAME = 80;

function quote(name: string): string {
  return `"${name.slice(0, LONGEST_QUOTED_NAME)}"`;
}

const TYPE_NAMES: Partial<Record<string, string>> = {
  string: 'text',
  int: 'a whole number',
  number: 'a number',
  boolean: 'true or false',
  array: 'a list',
  tuple: 'a list',
};

const alternatives = new Intl.ListFormat('en-GB', { type: 'disjunction' });

/** "be at least 2", or for a list "have at least 2 items". */
function bound(side: 'least' | 'most', origin: string, limit: number | bigint): string {
  if (origin === 'array') return `have at ${side} ${countOf(Number(limit), 'item')}`;
  if (origin === 'string') return `have at ${side} ${countOf(Number(limit), 'character')}`;
  return `be at ${side} ${limit.toLocaleString('en')}`;
}

/**
 * Words the issues whose schema gave no sentence of its own. No control of the web app can cause
 * one, but a person who edits a file can, so these name the place and use no programmer's terms.
 */
function describeIssue(issue: z.core.$ZodRawIssue, outerPath: string[]): string {
  const path = [...outerPath, ...(issue.path ?? [])];
  const field = path.length > 0 ? `The field ${quote(path.join('.'))}` : 'The request';
  if (issue.input === undefined) return `${field} is missing.`;
  switch (issue.code) {
    case 'invalid_type':
      return `${field} must be ${TYPE_NAMES[issue.expected] ?? 'a set of named fields'}.`;
    case 'invalid_value':
      return `${field} must be ${alternatives.format(issue.values.map(String))}.`;
    case 'too_small':
      return `${field} must ${bound('least', issue.origin, issue.minimum)}.`;
    case 'too_big':
      return `${field} must ${bound('most', issue.origin, issue.maximum)}.`;
    case 'unrecognized_keys':
      return `${field} has an unknown key, ${quote(issue.keys.join(', '))}.`;
    default:
      return `${field} is not valid.`;
  }
}

/** The first thing that is wrong with some bad input. `path` is its place in a file. */
export function refusalFor(schema: z.core.$ZodType, input: unknown, path: string[] = []): Refusal {
  const issue = z.safeParse(schema, input, { error: (raw) => describeIssue(raw, path) }).error
    ?.issues[0];
  const pastLimit = issue?.code === 'custom' && issue.params?.refusal === 'limit';
  const message = issue?.message ?? 'The request is not valid.';
  const lacksPlace = path.length > 0 && !message.startsWith('The field ');
  const place = lacksPlace ? `See the field ${quote(path.join('.'))}.` : '';
  return refuse(pastLimit ? 'limit' : 'invalid', `${message} ${place}`.trim());
}

/** Reads untrusted input, or refuses it with the first thing that is wrong. */
export function parseInput<Schema extends z.ZodMiniType>(
  schema: Schema,
  input: unknown,
): Parsed<z.output<Schema>> {
  // Passing options to zod costs more than the parse itself, so only bad input is parsed with them.
  const result = z.safeParse(schema, input);
  if (result.success) return { ok: true, value: result.data };
  return { ok: false, refusal: refusalFor(schema, input) };
}
