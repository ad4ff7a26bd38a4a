import * as z from 'zod/mini';
import { parseInput, refusalFor, type Parsed } from './parse.ts';

type Schema = z.core.$ZodType;

interface Part {
  schema: Schema;
  value: unknown;
  path: string[];
}

function fieldsOf(schema: Schema): Record<string, Schema> {
  return schema instanceof z.ZodMiniObject ? schema.shape : {};
}

/** What a value is made of, as far as its schema says. */
function partsOf({ schema, value, path }: Part): Part[] {
  const whole = (inner: Schema) => ({ schema: inner, value, path });
  const isWrapper =
    schema instanceof z.ZodMiniOptional ||
    schema instanceof z.ZodMiniNullable ||
    schema instanceof z.ZodMiniDefault;
  if (isWrapper) return [whole(schema.def.innerType)];
  if (typeof value !== 'object' || value === null) return [];

  const values = new Map<string, unknown>(Object.entries(value));
  function part(key: string, inner: Schema): Part {
    return { schema: inner, value: values.get(key), path: [...path, key] };
  }
  const each = (inner: Schema) => [...values.keys()].map((key) => part(key, inner));

  if (Array.isArray(value)) return schema instanceof z.ZodMiniArray ? each(schema.def.element) : [];
  if (schema instanceof z.ZodMiniRecord) return each(schema.def.valueType);
  if (schema instanceof z.ZodMiniDiscriminatedUnion) {
    // The unions that can be large, such as an entry's body, have their tag in `kind`.
    const isMeant = (option: Schema) =>
      z.validate(fieldsOf(option).kind ?? z.never(), values.get('kind'));
    return schema.def.options.filter(isMeant).map(whole);
  }
  return Object.entries(fieldsOf(schema)).map(([key, inner]) => part(key, inner));
}

function smallestAtFault(faulty: Part): Part {
  const inner = partsOf(faulty).find(({ schema, value }) => !z.validate(schema, value));
  return inner ? smallestAtFault(inner) : faulty;
}

/**
 * Reads part of a file, or names the first place in it that is wrong. A parse would collect every
 * fault, and a small file can hold a million of them. `validate` stops at the first.
 */
export function parseFile<Whole extends z.ZodMiniType>(
  schema: Whole,
  input: unknown,
): Parsed<z.output<Whole>> {
  if (z.validate(schema, input)) return parseInput(schema, input);
  const fault = smallestAtFault({ schema, value: input, path: [] });
  return { ok: false, refusal: refusalFor(fault.schema, fault.value, fault.path) };
}
