import { KEY_BYTES, SEED_BYTES } from '@open-stakes/rules';
import { randomBytes } from 'node:crypto';
import type { Clock, Randomness } from './rooms/ports.ts';

export const systemClock: Clock = {
  now: () => Date.now(),
  after(milliseconds, work) {
    if (milliseconds === 0) {
      const immediate = setImmediate(work);
      return () => clearImmediate(immediate);
    }
    const timer = setTimeout(work, milliseconds).unref();
    return () => clearTimeout(timer);
  },
};

export const systemRandomness: Randomness = {
  newSeed: () => randomBytes(SEED_BYTES).toString('hex'),
  newKey: () => randomBytes(KEY_BYTES).toString('hex'),
};
