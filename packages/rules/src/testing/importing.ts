import { readPortableRoom, type RuleLimits } from '../index.ts';

/** Reads an export's `room` with no pause between the passes. */
export function readRoomAtOnce(value: unknown, limits: RuleLimits) {
  const passes = readPortableRoom(value, limits);
  for (;;) {
    const pass = passes.next();
    if (pass.done) return pass.value;
  }
}
