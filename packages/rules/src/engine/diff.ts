import type { Patch } from './patch.ts';

// JSON Patch libraries clone each value and build each path as they go, which costs a fifth of the
// rules' time. States never change, so a patch here shares their values.

/** One place where two values differ. `undefined` stands for a part that is absent. */
export interface Edit {
  path: string;
  before: unknown;
  after: unknown;
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function pathTo(path: string, key: string): string {
  const needsEscape = key.includes('~') || key.includes('/');
  return `${path}/${needsEscape ? key.replaceAll('~', '~0').replaceAll('/', '~1') : key}`;
}

/** As in JSON, a key that holds `undefined` is absent. */
function ownValue(record: Record<string, unknown>, key: string): unknown {
  return Object.hasOwn(record, key) ? record[key] : undefined;
}

function compareRecords(
  before: Record<string, unknown>,
  after: Record<string, unknown>,
  path: string,
  edits: Edit[],
): void {
  let sameKeys = 0;
  for (const key in before) {
    const old = before[key];
    if (old === undefined) continue;
    const value = after[key] === old ? old : ownValue(after, key);
    if (value === undefined) {
      edits.push({ path: pathTo(path, key), before: old, after: undefined });
      continue;
    }
    sameKeys++;
    if (value !== old) compare(old, value, pathTo(path, key), edits);
  }

  const keys = Object.keys(after);
  if (keys.length === sameKeys) return;
  for (const key of keys) {
    const value = after[key];
    if (value === undefined || ownValue(before, key) !== undefined) continue;
    edits.push({ path: pathTo(path, key), before: undefined, after: value });
  }
}

function compareLists(before: unknown[], after: unknown[], path: string, edits: Edit[]): void {
  // Leaving out the shared end makes a removal from the middle one operation.
  let oldEnd = before.length;
  let newEnd = after.length;
  while (oldEnd > 0 && newEnd > 0 && before[oldEnd - 1] === after[newEnd - 1]) {
    oldEnd--;
    newEnd--;
  }

  const paired = Math.min(oldEnd, newEnd);
  for (let index = 0; index < paired; index++) {
    if (before[index] === after[index]) continue;
    compare(before[index], after[index], `${path}/${index}`, edits);
  }
  for (let index = oldEnd - 1; index >= paired; index--) {
    edits.push({ path: `${path}/${index}`, before: before[index], after: undefined });
  }
  for (let index = paired; index < newEnd; index++) {
    edits.push({ path: `${path}/${index}`, before: undefined, after: after[index] });
  }
}

function compare(before: unknown, after: unknown, path: string, edits: Edit[]): void {
  if (Array.isArray(before) && Array.isArray(after)) compareLists(before, after, path, edits);
  else if (isRecord(before) && isRecord(after)) compareRecords(before, after, path, edits);
  else edits.push({ path, before, after });
}

/** Compares two values that stand at `path`. Parts that the two share cost nothing to compare. */
export function editsBetween<Value extends object>(before: Value, after: Value, path = ''): Edit[] {
  const edits: Edit[] = [];
  if (before !== after) compare(before, after, path, edits);
  return edits;
}

function operation(path: string, from: unknown, value: unknown): Patch[number] {
  if (value === undefined) return { op: 'remove', path };
  return { op: from === undefined ? 'add' : 'replace', path, value };
}

export function patchOf(edits: readonly Edit[]): Patch {
  return edits.map(({ path, before, after }) => operation(path, before, after));
}

/** The patch that takes the edits back, last first. */
export function inverseOf(edits: readonly Edit[]): Patch {
  return edits.map(({ path, before, after }) => operation(path, after, before)).reverse();
}

/** The patch from one value to another. */
export function diff<Value extends object>(before: Value, after: Value): Patch {
  return patchOf(editsBetween(before, after));
}
