import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { DICE_SCHEME, type DiceProof } from './receipts.ts';

const WORD_BYTES = 4;
const WORD_RANGE = 2 ** 32;

export function commitmentOf(seed: string): string {
  return bytesToHex(sha256(hexToBytes(seed)));
}

function* randomWords(seed: string, nonce: string): Generator<number, never> {
  const key = hexToBytes(seed);
  for (let index = 0; ; index++) {
    const block = hmac(sha256, key, utf8ToBytes(`${DICE_SCHEME}|${nonce}|${index}`));
    const words = new DataView(block.buffer, block.byteOffset, block.byteLength);
    for (let offset = 0; offset < block.length; offset += WORD_BYTES) {
      yield words.getUint32(offset);
    }
  }
}

/** Gives the faces that a seed and a nonce decide, one die at a time. */
export function createRoller(seed: string, nonce: string): (sides: number) => number {
  const words = randomWords(seed, nonce);
  return (sides) => {
    // Words past the last whole multiple of `sides` would favour the low faces.
    const unbiasedRange = WORD_RANGE - (WORD_RANGE % sides);
    let word = words.next().value;
    while (word >= unbiasedRange) word = words.next().value;
    return (word % sides) + 1;
  };
}

/** Everything that the dice of one command come from. */
export interface DiceCup extends DiceProof {
  seed: string;
  roll: (sides: number) => number;
}

export function openCup(seed: string, { commitment, nonce }: DiceProof): DiceCup {
  return { commitment, nonce, seed, roll: createRoller(seed, nonce) };
}
