export const HIDDEN_SPOILER = '[spoiler]';

/** Hides spoilers without the parser, at the price of what stands between two of them. */
export function withoutSpoilers(text: string): string {
  return text.replace(/\|\|[^]*\|\|/, HIDDEN_SPOILER);
}
