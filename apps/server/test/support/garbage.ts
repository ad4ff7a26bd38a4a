import { createFields, type RoomView } from '@open-stakes/rules';
import { createHash } from 'node:crypto';
import * as z from 'zod/mini';

const nested = (depth: number) => JSON.parse('['.repeat(depth) + ']'.repeat(depth));

export const BAD_VALUES = [
  ...[null, true, false, 0, -1, 0.5, 1e308, -(2 ** 53), 2 ** 31],
  ...['', ' ', '\0', 'a\0b', '\ud800', 'x\udfffy', '\u202e', '%', "'; --", '<b>hi</b>'],
  ...['__proto__', 'constructor', 'toString', 'length', '~1/..'],
  ...['W'.repeat(5000), `e${'\u0301'.repeat(20_000)}`, 'W'.repeat(70_000)],
  ...[[], [null], Array.from({ length: 3000 }, () => 1), nested(12), nested(500), {}],
  JSON.parse('{"__proto__":{"polluted":true}}'),
  { constructor: { prototype: { polluted: true } } },
  { length: 1e9, toString: 1, toJSON: 1 },
];

/** Makes input that is nearly right, since that is what gets past the first check. */
export class Garbage {
  #draws = 0;

  constructor(readonly seed: number) {}

  readonly random = (): number => {
    const hash = createHash('sha256').update(`${this.seed}|${this.#draws++}`).digest();
    return hash.readUInt32BE() / 2 ** 32;
  };

  pick<Item>(items: readonly Item[]): Item {
    return items[Math.floor(this.random() * items.length)];
  }

  /** A command of the right shape, with ids from anywhere in the room. */
  commandFor(rule, view: RoomView) {
    const shape = z.object(rule.input(createFields(view.limits)));
    const schema = z.toJSONSchema(shape, { io: 'input', unrepresentable: 'any' });
    const ids = JSON.stringify(view).match(/(?<=")[a-z][0-9a-f]{14}(?=")/g);
    return { type: rule.type, ...this.#fitting(schema, ids) };
  }

  /** Replaces, adds or drops one value, at any depth. */
  spoil(value: unknown): unknown {
    if (typeof value !== 'object' || value === null) return this.pick(BAD_VALUES);
    const keys = Object.keys(value).filter((key) => key !== 'type');
    const key = keys.length > 0 && this.random() < 0.9 ? this.pick(keys) : '__proto__';
    const spoilt =
      this.random() < 0.1 ? undefined : this.spoil(keys.includes(key) ? value[key] : null);
    if (Array.isArray(value)) return value.toSpliced(Number(key) || 0, 1, spoilt);
    return Object.fromEntries([...Object.entries(value), [key, spoilt]]);
  }

  #fitting(schema, ids: string[]) {
    const choices = schema.anyOf ?? schema.oneOf;
    if (choices) return this.#fitting(this.pick(choices), ids);
    if ('const' in schema) return schema.const;
    if (schema.prefixItems) return schema.prefixItems.map((item) => this.#fitting(item, ids));
    if (schema.enum) return this.pick(schema.enum);
    switch (schema.type) {
      case 'object':
        return Object.fromEntries(
          this.#fieldsOf(schema).map(([key, field]) => [key, this.#fitting(field, ids)]),
        );
      case 'array':
        return Array.from({ length: this.pick([0, 1, 1, 2]) }, () =>
          this.#fitting(schema.items ?? {}, ids),
        );
      case 'string':
        return this.pick(schema.pattern ? ids : ['Sam', '2d6', '李雷', '__proto__']);
      case 'boolean':
        return this.random() < 0.5;
      case 'null':
        return null;
      default:
        return this.pick([0, 1, 2, 4, 6]);
    }
  }

  #fieldsOf({ properties, propertyNames, additionalProperties, required = [] }) {
    const named = (propertyNames?.enum ?? []).map((key) => [key, additionalProperties]);
    const fields = properties ? Object.entries(properties) : named;
    return fields.filter(([key]) => required.includes(key) || this.random() < 0.5);
  }
}
