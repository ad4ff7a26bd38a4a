import { diceProof, NONCE_BYTES, type DiceProof } from '@open-stakes/rules';
import type { Platform } from '../platform.ts';
import type { KeyValueStore } from '../types.ts';
import { safeStore } from './safe-store.ts';

export const NONCE_KEY_PREFIX = 'open-stakes:nonce:';

/** One nonce for each commitment, so that a server gains no new result by refusing a roll. */
export class Nonces {
  readonly #store: KeyValueStore;
  readonly #platform: Platform;

  constructor(store: KeyValueStore | undefined, platform: Platform) {
    this.#store = safeStore(store);
    this.#platform = platform;
  }

  proofFor(commitment: string): DiceProof {
    const key = NONCE_KEY_PREFIX + commitment;
    const kept = diceProof.safeParse({ commitment, nonce: this.#store.getItem(key) });
    if (kept.success) return kept.data;

    const nonce = this.#platform.randomHex(NONCE_BYTES);
    this.#store.setItem(key, nonce);
    return { commitment, nonce };
  }

  /** Only for a commitment whose seed has been revealed. */
  forget(commitment: string): void {
    this.#store.removeItem(NONCE_KEY_PREFIX + commitment);
  }
}
