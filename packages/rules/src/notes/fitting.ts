import { splitGraphemes } from 'unicode-segmenter/grapheme';
import { fitsIn, LINE_LENGTH, trimText } from '../core/fields.ts';
import type { RuleLimits } from '../core/limits.ts';
import type { Card, NotedPage, NotedPrep } from './prep.ts';

export function shortened(name: string, limit: number): string {
  if (fitsIn(name, limit)) return name;
  let start = '';
  for (const character of splitGraphemes(name)) {
    if (start.length + character.length >= limit) break;
    start += character;
  }
  return `${start.trimEnd()}…`;
}

/** What fits, and the rest. It is cut between paragraphs if it can be, or else lines or words. */
function cut(text: string, limit: number): [string, string] {
  if (fitsIn(text, limit)) return [text, ''];
  const breaks = ['\n\n', '\n', ' '].map((gap) => text.lastIndexOf(gap, limit));
  const splitsPair = /[\udc00-\udfff]/.test(text.charAt(limit)) && limit > 1;
  const at = breaks.find((place) => place > limit / 2) ?? (splitsPair ? limit - 1 : limit);
  return [trimText(text.slice(0, at)), trimText(text.slice(at))];
}

export function paragraphs(...texts: string[]): string {
  return texts.map(trimText).filter(Boolean).join('\n\n');
}

/** As many pages as the text needs: "Ideas", "Ideas (2)". With `first` at 2, all are numbered. */
export function pagesOf(title: string, text: string, limits: RuleLimits, first = 1): NotedPage[] {
  const pages: NotedPage[] = [];
  let rest = text;
  do {
    const number = first + pages.length;
    const suffix = number > 1 ? ` (${number})` : '';
    const [part, after] = cut(rest, limits.pageLength);
    pages.push({ title: shortened(title, limits.nameLength - suffix.length) + suffix, text: part });
    rest = after;
  } while (rest !== '');
  return pages;
}

/** Moves what is too long for a card or a page on to further pages. */
export function withinLimits(prep: NotedPrep, limits: RuleLimits): NotedPrep {
  const pages = prep.pages.flatMap((page) => {
    const [first, ...others] = pagesOf(page.title, page.text, limits);
    return [{ ...page, ...first }, ...others];
  });

  function fit(card: Card, shownLength: number): Card {
    const [shown, unshown] = cut(card.shown, shownLength);
    const [notes, moreNotes] = cut(card.notes, limits.textLength);
    const rest = paragraphs(unshown.replace(/^(?=.)/gm, '> '), moreNotes);
    const more = rest ? pagesOf(card.title, rest, limits, 2) : [];
    pages.push(...more);
    const where = `The rest is on the notebook page “${more[0]?.title ?? ''}”.`;
    const warnings = [...card.warnings];
    if (unshown) warnings.push(`The text for players is too long. ${where}`);
    if (moreNotes) warnings.push(`The notes are too long. ${where}`);
    return { ...card, shown, notes, warnings };
  }

  return {
    scenes: prep.scenes.map((card) => fit(card, limits.textLength)),
    npcs: prep.npcs.map((card) => fit(card, Math.min(LINE_LENGTH, limits.textLength))),
    handouts: prep.handouts.map((card) => fit(card, limits.textLength)),
    pages,
  };
}
