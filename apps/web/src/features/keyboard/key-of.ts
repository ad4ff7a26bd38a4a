type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey'>;

const LETTER_OF_ANOTHER_SCRIPT = /^(?![a-z])[\p{L}\p{M}]+$/iu;

/**
 * The key as shortcuts name it. A Latin letter counts wherever the layout has put it. Otherwise its
 * place does: Russian types к at R, and AZERTY types é at 2.
 */
export function keyOf({ key, code, shiftKey }: KeyPress): string {
  if (code.startsWith('Digit') && !shiftKey) return code.slice(-1);
  if (code.startsWith('Key') && LETTER_OF_ANOTHER_SCRIPT.test(key)) return code.slice(-1);
  return key.toUpperCase();
}
