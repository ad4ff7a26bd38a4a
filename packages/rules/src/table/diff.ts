import jsonPatch from 'fast-json-patch';
import type { Patch } from './patch.ts';

/** The patch from one value to another. Parts that the two share cost nothing to compare. */
export function diff<Value extends object>(before: Value, after: Value): Patch {
  return jsonPatch
    .compare(before, after)
    .filter((change) => change.op === 'add' || change.op === 'replace' || change.op === 'remove');
}
