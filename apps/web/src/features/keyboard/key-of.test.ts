import { expect, test } from 'vitest';
import { keyOf } from './key-of.ts';

test.each([
  ['Russian', 'к', 'KeyR', false, 'R'],
  ['Russian', '?', 'Digit7', true, '?'],
  ['AZERTY', 'é', 'Digit2', false, '2'],
  ['AZERTY', '2', 'Digit2', true, '2'],
  ['AZERTY', 'm', 'Semicolon', false, 'M'],
  ['AZERTY', ',', 'KeyM', false, ','],
  ['AZERTY', '?', 'KeyM', true, '?'],
  ['Dvorak', 'p', 'KeyR', false, 'P'],
  ['US', '!', 'Digit1', true, '!'],
])('on a %s layout, %s at %s (shift: %s) is the shortcut %s', (_, key, code, shiftKey, named) => {
  expect(keyOf({ key, code, shiftKey })).toBe(named);
});
