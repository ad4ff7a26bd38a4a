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

type Operation = Patch[number];

const INDEX = /^(?:0|[1-9]\d*)$/;
const BAD_ESCAPE = /~(?![01])/;
const END_OF_LIST = '-';
/** The key under which the whole value is held, which is what every path starts with. */
const ROOT = '';

function miss(key: string): Error {
  return new Error(`The patch misses at "${key}"`);
}

function keysOf(path: string): string[] {
  const keys = path.split('/');
  if (keys[0] !== ROOT) throw miss(path);
  if (!path.includes('~')) return keys;
  if (BAD_ESCAPE.test(path)) throw miss(path);
  return keys.map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));
}

function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

function childOf(parent: object, key: string): object {
  const child: unknown = Object.hasOwn(parent, key) ? Reflect.get(parent, key) : null;
  if (!isObject(child)) throw miss(key);
  return child;
}

function changeList(list: unknown[], key: string, operation: Operation): void {
  if (key !== END_OF_LIST && !INDEX.test(key)) throw miss(key);
  const index = key === END_OF_LIST ? list.length : Number(key);
  const lastIndex = operation.op === 'add' ? list.length : list.length - 1;
  if (index > lastIndex) throw miss(key);

  if (operation.op === 'add') list.splice(index, 0, operation.value);
  else if (operation.op === 'remove') list.splice(index, 1);
  else list[index] = operation.value;
}

function changeRecord(record: object, key: string, operation: Operation): void {
  const fits = operation.op === 'add' ? key !== '__proto__' : Object.hasOwn(record, key);
  if (!fits) throw miss(key);
  if (operation.op === 'remove') Reflect.deleteProperty(record, key);
  else Reflect.set(record, key, operation.value);
}

/** Patches from the store and the socket are applied unparsed, so their types prove nothing. */
function checkOperation({ op, value }: { op: string; value?: unknown }): void {
  if (op === 'remove') return;
  if (op !== 'add' && op !== 'replace') throw new Error(`A patch cannot "${op}"`);
  if (value === undefined) throw new Error(`The patch has no value to ${op}`);
}

/**
 * Gives the changed value, sharing every part that the patch leaves alone. It copies each part
 * once, where libraries copy a path for each operation and so make a room slow to load.
 */
export function applyPatch<Value extends object>(value: Value, changes: Patch): Value {
  const holder = { [ROOT]: value };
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
    checkOperation(operation);
    const keys = keysOf(operation.path);
    const last = keys.pop() ?? ROOT;
    const parent = keys.reduce(ownChildOf, holder);
    if (Array.isArray(parent)) changeList(parent, last, operation);
    else changeRecord(parent, last, operation);
  }
  if (!isObject(holder[ROOT])) throw new Error('The patch leaves no object');
  return holder[ROOT];
}
