import { immutableJSONPatch } from 'immutable-json-patch';
import * as z from 'zod/mini';

/** A JSON Patch (RFC 6902), limited to the operations that a diff makes. */
export const patch = z.array(
  z.union([
    z.object({ op: z.literal('add'), path: z.string(), value: z.unknown() }),
    z.object({ op: z.literal('replace'), path: z.string(), value: z.unknown() }),
    z.object({ op: z.literal('remove'), path: z.string() }),
  ]),
);
export type Patch = z.infer<typeof patch>;

/** Gives the changed value, sharing every part that the patch leaves alone. */
export function applyPatch<Value extends object>(value: Value, changes: Patch): Value {
  return immutableJSONPatch<Value>(value, changes);
}
