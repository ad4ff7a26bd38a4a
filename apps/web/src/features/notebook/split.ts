import type { RuleLimits } from '@open-stakes/rules';

/** A UTF-16 code unit takes at most three bytes, and the fourth leaves room for the rest. */
const BYTES_PER_UNIT = 4;

/** Cuts a text that is too long to save, at the end of a line or word. Null if it is not too long. */
export function splitNote(
  text: string,
  longest: number,
  { messageBytes }: Pick<RuleLimits, 'messageBytes'>,
): [string, string] | null {
  const most = Math.min(longest, Math.floor(messageBytes / BYTES_PER_UNIT));
  if (text.length <= most) return null;
  const breaks = [text.lastIndexOf('\n', most), text.lastIndexOf(' ', most)];
  const insidePair = (text.codePointAt(most - 1) ?? 0) > 0xffff;
  const cut = breaks.find((place) => place > most / 2) ?? (insidePair ? most - 1 : most);
  return [text.slice(0, cut), text.slice(cut).replace(/^[\n ]/, '')];
}
