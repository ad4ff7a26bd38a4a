import { expect, test } from 'vitest';
import { domain } from './values.ts';

test.each([
  ['https://play.example.org/', 'write play.example.org.'],
  ['play.example.org:8443', 'write play.example.org.'],
  ['play.example.org/stakes', 'write play.example.org.'],
  ['würfel.example.org', 'write xn--wrfel-kva.example.org.'],
  ['not set', 'such as table.example.org.'],
  ['localhost', 'such as table.example.org.'],
  ['203.0.113.7', 'such as table.example.org.'],
  ['*.example.org', 'such as table.example.org.'],
  ['play..example.org', 'such as table.example.org.'],
])('the domain %s is refused with what to write', (text, advice) => {
  expect(() => domain(text)).toThrow(advice);
});

test('a domain is taken in any case', () => {
  expect(domain('Play.Example.org')).toBe('play.example.org');
});
