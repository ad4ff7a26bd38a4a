import type { Platform } from './platform.ts';

const FIRST_DELAY_MS = 250;
const LONGEST_DELAY_MS = 4000;

/** How long to wait after so many failures. It is spread, so that a crowd does not return at once. */
export function backoff(failures: number, { randomHex }: Platform): number {
  const ceiling = Math.min(FIRST_DELAY_MS * 2 ** failures, LONGEST_DELAY_MS);
  const chance = Number.parseInt(randomHex(1), 16) / 256;
  return (ceiling * (1 + chance)) / 2;
}
