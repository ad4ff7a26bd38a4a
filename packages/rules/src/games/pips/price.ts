import type { BargainPrice } from './state.ts';

/** A price in words. It is empty when the price was only spoken. */
export function priceInWords({ text, stepDown }: BargainPrice): string {
  if (stepDown === null) return text;
  const step = `${stepDown.charAt(0).toUpperCase()}${stepDown.slice(1)} steps down`;
  return text ? `${text} (${step})` : step;
}
