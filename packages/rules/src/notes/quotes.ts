import { fieldOn } from './field-lines.ts';
import { withoutAsides } from './inline.ts';
import type { Line } from './outline.ts';

/** Players read what is `shown`. Fields and a picture are looked for in `text`, and not in a `secret`. */
export interface SortedLine {
  text: string;
  kind: 'shown' | 'text' | 'secret';
}

const QUOTE_MARK = /^ {0,3}> ?/;
const CALLOUT = /^[\s>*_-]*\[!([^\]]*)\][+-]?(.*)/;
/** "**GM note:**" and its like, which is how a callout is written outside Obsidian. */
export const FOR_THE_GM =
  /^[^\p{L}\d]*(?:(?:for the )?[gd]m(?:'?s)?(?:[ -](?:notes?|tips?|only))?|secrets?|notes?|tip)(?: \([^()]*\))?[*_]*:/iu;
const SAYS_NOTHING = /^[\s*_]*(?:read.?aloud|boxed text|quote)?[\s*_:]*$/i;

/** A quote is read aloud up to any other callout or any field in it, which may hold a secret. */
function sortQuote(quote: Line[]): SortedLine[] {
  let kind: SortedLine['kind'] = 'shown';
  return quote.flatMap(({ text }, index): SortedLine[] => {
    const inside = text.replace(QUOTE_MARK, '');
    const [, callout, title = ''] = CALLOUT.exec(withoutAsides(inside)) ?? [];
    if (callout !== undefined && kind !== 'secret' && /^quote(?:\||$)/i.test(callout)) {
      const written = inside.slice(inside.indexOf(']') + 1).replace(/^[+-]? */, '');
      const isAll = index === quote.length - 1;
      if (SAYS_NOTHING.test(written)) return [];
      return [{ text: written, kind: isAll && !SAYS_NOTHING.test(title) ? kind : 'secret' }];
    }
    const field = fieldOn(inside);
    if (callout !== undefined || FOR_THE_GM.test(withoutAsides(inside))) kind = 'secret';
    else if (kind === 'shown' && field && field.name !== 'game') kind = 'text';
    return [{ text: kind === 'secret' ? text : inside, kind }];
  });
}

export function sortQuotes(lines: readonly Line[]): SortedLine[] {
  const runs: Line[][] = [];
  for (const line of lines) {
    const run = runs.at(-1);
    if (line.quoted && run?.[0]?.quoted) run.push(line);
    else runs.push([line]);
  }
  return runs.flatMap((run) =>
    run[0]?.quoted ? sortQuote(run) : run.map(({ text }) => ({ text, kind: 'text' as const })),
  );
}
