/** For `skipIf`. Says what is skipped and why, which Vitest does not. */
export function skipUnless(possible: boolean, what: string, why: string): boolean {
  if (!possible) console.warn(`SKIPPED: ${what}, because ${why}.`);
  return !possible;
}

export function skipOnWindows(what: string): boolean {
  const why = 'Windows ends a program at once, whatever the signal';
  return skipUnless(process.platform !== 'win32', what, why);
}
