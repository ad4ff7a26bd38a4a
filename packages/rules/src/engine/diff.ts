import type { Patch } from './patch.ts';

// Every command is diffed four times. JSON Patch libraries clone each value and build each path
// as they go, which was a fifth of the rules' time. States never change, so this shares them.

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
  patch: Patch,
): void {
  let sameKeys = 0;
  for (const key in before) {
    const old = before[key];
    if (old === undefined) continue;
    const value = after[key] === old ? old : ownValue(after, key);
    if (value === undefined) {
      patch.push({ op: 'remove', path: pathTo(path, key) });
      continue;
    }
    sameKeys++;
    if (value !== old) compare(old, value, pathTo(path, key), patch);
  }

  const keys = Object.keys(after);
  if (keys.length === sameKeys) return;
  for (const key of keys) {
    const value = after[key];
    if (value === undefined || ownValue(before, key) !== undefined) continue;
    patch.push({ op: 'add', path: pathTo(path, key), value });
  }
}

function compareLists(before: unknown[], after: unknown[], path: string, patch: Patch): void {
  // Leaving out the shared end makes a removal from the middle one operation.
  let [oldEnd, newEnd] = [before.length, after.length];
  while (oldEnd > 0 && newEnd > 0 && before[oldEnd - 1] === after[newEnd - 1]) {
    oldEnd--;
    newEnd--;
  }

  const paired = Math.min(oldEnd, newEnd);
  for (let index = 0; index < paired; index++) {
    if (before[index] === after[index]) continue;
    compare(before[index], after[index], `${path}/${index}`, patch);
  }
  for (let index = oldEnd - 1; index >= paired; index--) {
    patch.push({ op: 'remove', path: `${path}/${index}` });
  }
  for (let index = paired; index < newEnd; index++) {
    patch.push({ op: 'add', path: `${path}/${index}`, value: after[index] });
  }
}

function compare(before: unknown, after: unknown, path: string, patch: Patch): void {
  if (Array.isArray(before) && Array.isArray(after)) compareLists(before, after, path, patch);
  else if (isRecord(before) && isRecord(after)) compareRecords(before, after, path, patch);
  else patch.push({ op: 'replace', path, value: after });
}

/** The patch from one value to another. Parts that the two share cost nothing to compare. */
export function diff<Value extends object>(before: Value, after: Value): Patch {
  const patch: Patch = [];
  compare(before, after, '', patch);
  return patch;
}
