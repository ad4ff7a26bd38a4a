import { expect, test } from 'vitest';
import { withoutComments } from './comments.ts';

test.each([
  ['Rain.%%a private comment%% More%%two\nlines%%.', 'Rain. More.'],
  ['Rain.<!-- she lies -->', 'Rain.'],
  ['Rain.\n%% from here on\nit is private', 'Rain.\n'],
  ['A 100%% chance, or 50%', 'A 100%% chance, or 50%'],
])('%j is %j without its comments', (text, left) => {
  expect(withoutComments(text)).toBe(left);
});
