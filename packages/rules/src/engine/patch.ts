import * as z from 'zod/mini';
import { must } from '../core/lists.ts';

/** A JSON Patch (RFC 6902), limited to the operations that a diff makes. */
export const patch = z.array(
  z.union([
    z.object({ op: z.literal('add'), path: z.string(), value: z.unknown() }),
    z.object({ op: z.literal('replace'), path: z.string(), value: z.unknown() }),
    z.object({ op: z.literal('remove'), path: z.string() }),
  ]),
);
export type Patch = z.infer<typeof patch>;

function keysOf(path: string): string[] {
  const keys = path.split('/').slice(1);
  if (!path.includes('~')) return keys;
  return keys.map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));
}

function childOf(parent: object, key: string): object {
  const child: unknown = Object.hasOwn(parent, key) ? Reflect.get(parent, key) : null;
  if (typeof child !== 'object' || child === null) throw new Error(`The patch misses at "${key}"`);
  return child;
}

function change(parent: object, key: string, operation: Patch[number]): void {
  const fits = operation.op === 'add' ? key !== '__proto__' : Object.hasOwn(parent, key);
  if (!fits) throw new Error(`The patch misses at "${key}"`);
  if (operation.op === 'remove') {
    if (Array.isArray(parent)) parent.splice(Number(key), 1);
    else Reflect.deleteProperty(parent, key);
  } else if (operation.op === 'add' && Array.isArray(parent)) {
    parent.splice(Number(key), 0, operation.value);
  } else {
    Reflect.set(parent, key, operation.value);
  }
}

/**
 * Gives the changed value, sharing every part that the patch leaves alone. Libraries copy a path
 * for each operation, which made a room slow to load. This copies each part once.
 */
export function applyPatch<Value extends object>(value: Value, changes: Patch): Value {
  const result = { ...value };
  const copies = new Set<object>();

  function ownChildOf(parent: object, key: string): object {
    const child = childOf(parent, key);
    if (copies.has(child)) return child;
    const copy = Array.isArray(child) ? child.slice() : { ...child };
    copies.add(copy);
    Reflect.set(parent, key, copy);
    return copy;
  }

  for (const operation of changes) {
    const keys = keysOf(operation.path);
    const last = must(keys.pop());
    change(keys.reduce(ownChildOf, result), last, operation);
  }
  return result;
}
