import { priceInWords, type BargainPrice } from '@open-stakes/rules';

/** A price that waits for an answer. Its die comes first, since long words may be cut or scroll. */
export function priceToWeigh({ text, stepDown }: BargainPrice): string {
  if (stepDown === null) return text;
  const die = priceInWords({ text: '', stepDown });
  return text ? `${die}. ${text}` : die;
}
