import { DEFAULT_LIMITS, ERROR_CODES } from '@open-stakes/protocol';
import { COMMAND_RULES, createFields, entryBody } from '@open-stakes/rules';
import { TestRoom } from '@open-stakes/rules/testing';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as z from 'zod/mini';

const ROOT = new URL('../../../', import.meta.url);
const page = readFileSync(new URL('docs/protocol.md', ROOT), 'utf8');

/** The cells of each table row in a section, where the row starts with code. */
function rowsUnder(heading: string): string[][] {
  const section = page.split(/^## /m).find((text) => text.startsWith(heading));
  const rows = section.split('\n').filter((line) => line.startsWith('| `'));
  return rows.map((row) => row.split(/ *\| */).slice(1, -1));
}

function codeIn(cell: string): string[] {
  return [...cell.matchAll(/`([^`]+)`/g)].map(([, code]) => code);
}

function whoMaySend({ by, rolls }): string {
  if (!rolls) return by;
  return rolls === true ? `${by}, rolls` : `${by}, may roll`;
}

test('the protocol page lists every command, with its sender and its fields', () => {
  const documented = rowsUnder('Commands')
    .filter((cells) => cells.length === 4)
    .map(([type, who, fields]) => [...codeIn(type), who, ...codeIn(fields)].join(' '));

  const actual = COMMAND_RULES.map((rule) => {
    const shape = Object.entries(rule.input(createFields(DEFAULT_LIMITS)));
    const fields = shape.map(([name, schema]) =>
      z.safeParse(schema, undefined).success ? `${name}?` : name,
    );
    return [rule.type, whoMaySend(rule), ...fields].join(' ');
  });
  expect(documented.sort()).toEqual(actual.sort());
});

test('the protocol page lists every field of the view', () => {
  const documented = rowsUnder('The view').flatMap(([fields]) => codeIn(fields));
  expect(documented).toEqual(expect.arrayContaining(Object.keys(new TestRoom().view('gm'))));
});

test('the protocol page lists every kind of feed entry', () => {
  const documented = rowsUnder('The feed')
    .filter(([topic]) => !topic.includes('.'))
    .flatMap(([topic, kinds]) => codeIn(kinds).map((what) => `${codeIn(topic)[0]}.${what}`));
  const actual = entryBody.def.options.flatMap(({ shape }) => shape.kind.def.values);
  expect(documented.sort()).toEqual(actual.sort());
});

test('the protocol page lists every error code', () => {
  const documented = rowsUnder('Error codes').flatMap(([code]) => codeIn(code));
  expect(documented.sort()).toEqual([...ERROR_CODES].sort());
});

test('the protocol page lists every route of a room', () => {
  const server = new URL('apps/server/src/', ROOT);
  const actual = readdirSync(server, { recursive: true })
    .filter((file) => file.endsWith('routes.ts'))
    .map((file) => readFileSync(new URL(file, server), 'utf8'))
    .flatMap((source) => [...source.matchAll(/router\.(\w+)\(\s*'(\/rooms[^']*)'/g)])
    .map(([, method, path]) => `${method.toUpperCase()} api${path.replace(/:(\w+)/g, '<$1>')}`);
  const documented = rowsUnder('HTTP routes').flatMap(([route]) => codeIn(route));
  expect(documented.sort()).toEqual(actual.sort());
});
