import { afterEach, expect, test, vi } from 'vitest';
import * as z from 'zod/mini';
import { COMMAND_RULES, createFields, parseFormula } from '../index.ts';
import { TEST_LIMITS } from '../testing/index.ts';

afterEach(() => vi.restoreAllMocks());

/** Every place in a schema that has the type, as a function that puts a value there. */
function placesOf(type, schema, path = '', put = (value) => value) {
  const inside = (inner, key, wrap) =>
    placesOf(type, inner, `${path}.${key}`, (value) => put(wrap(value)));
  return [
    ...(schema.type === type ? [{ path, put }] : []),
    ...(schema.anyOf ?? schema.oneOf ?? []).flatMap((choice) => placesOf(type, choice, path, put)),
    ...(schema.items ? inside(schema.items, 0, (value) => [value]) : []),
    ...Object.entries(schema.properties ?? {}).flatMap(([key, inner]) =>
      inside(inner, key, (value) => ({ [key]: value })),
    ),
  ];
}

function fieldsOfEveryCommand(type) {
  return COMMAND_RULES.flatMap((rule) => {
    const shape = z.object(rule.input(createFields(TEST_LIMITS)));
    const schema = z.toJSONSchema(shape, { io: 'input', unrepresentable: 'any' });
    return placesOf(type, schema, rule.type).map(({ path, put }) => ({
      path,
      send: (value) => rule.bind(put(value), TEST_LIMITS),
    }));
  });
}

/** Counts the characters that a method of strings has been given to work on. */
function workOf(method) {
  const spy = vi.spyOn(String.prototype, method);
  return () => spy.mock.contexts.reduce((sum, text) => sum + String(text).length, 0);
}

test.each([
  ['a pile of marks', `a${'\u0301'.repeat(15_500)}${'\u0316'.repeat(15_500)}`],
  ['a pile within the allowance of bytes', `a${'\u0301'.repeat(150)}${'\u0316'.repeat(150)}`],
  ['a text far past its limit', 'e\u0301'.repeat(7 * TEST_LIMITS.pageLength)],
])('no field of any command normalises %s', (_kind, text) => {
  const fields = fieldsOfEveryCommand('string');
  expect(fields.map(({ path }) => path)).toContain('scene.start.plan.npcs.0.name');
  const normalised = workOf('normalize');
  for (const { path, send } of fields) {
    expect([path, send(text).ok, normalised()]).toEqual([path, false, 0]);
  }
});

test('no command reads through a list that is too long', () => {
  const lists = fieldsOfEveryCommand('array');
  expect(lists.map(({ path }) => path)).toContain('talk.whisper.to');
  for (const { path, send } of lists) {
    const readItem = vi.fn();
    const list = Object.defineProperty(Array(10_000).fill(0), 10, { get: readItem });
    expect([path, send(list).ok, readItem.mock.calls.length]).toEqual([path, false, 0]);
  }
});

test("characters are counted without the engine's segmenter, which is quadratic or missing", () => {
  const segment = vi.spyOn(Intl.Segmenter.prototype, 'segment');
  const { text } = createFields(TEST_LIMITS);
  expect(text.safeParse('a'.repeat(47_000)).success).toBe(false);
  expect(text.safeParse('🇵🇹'.repeat(4000)).success).toBe(true);
  expect(segment).not.toHaveBeenCalled();
});

test('a formula of many terms is read in one pass', () => {
  const formula = `${'D6+'.repeat(1000)}1 ${'🇵🇹'.repeat(900)}`;
  const lowered = workOf('toLowerCase');
  expect(parseFormula(formula, TEST_LIMITS).ok).toBe(false);
  expect(lowered()).toBeLessThan(2 * formula.length);
});
