import { priceInWords } from '@open-stakes/rules';
import type { Price } from './hand/price-draft.svelte.ts';

/** A price that waits for an answer. Its die comes first, since long words may be cut or scroll. */
export function priceToWeigh({ text, stepDown }: Price): string {
  if (stepDown === null) return text;
  const die = priceInWords({ text: '', stepDown });
  return text ? `${die}. ${text}` : die;
}
