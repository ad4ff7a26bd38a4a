import { diff3Merge } from 'node-diff3';

/** Enough text to find the caret's place again, and little enough to be untouched by an edit. */
const CARET_CONTEXT = 24;

/** Each word takes the space before it, so that typing on leaves the earlier words as they were. */
function wordsOf(lines: string[]): string[] {
  return lines.join('\n').split(/(?=\s)/);
}

/** Null when both changed the same words. What both added in one place is put side by side. */
function mergeWords(base: string[], mine: string[], theirs: string[]): string | null {
  const merged: string[] = [];
  for (const { ok, conflict } of diff3Merge(wordsOf(mine), wordsOf(base), wordsOf(theirs))) {
    if (!conflict) merged.push(...ok);
    else if (conflict.o.length > 0) return null;
    else merged.push(keepBoth(conflict.a.join(''), conflict.b.join(''), ''));
  }
  return merged.join('');
}

/** A text that only carries on from the other is a later draft of it, as after a lost answer. */
function keepBoth(mine: string, theirs: string, between: string): string {
  if (mine.startsWith(theirs)) return mine;
  return theirs.startsWith(mine) ? theirs : mine + between + theirs;
}

/** Joins two edits of `base`. Where they changed the same words, both versions of the lines stay. */
export function mergeTexts(base: string, mine: string, theirs: string): string {
  if (theirs === base) return mine;
  if (mine === base) return theirs;
  const regions = diff3Merge(mine.split('\n'), base.split('\n'), theirs.split('\n'));
  const lines = regions.flatMap(({ ok, conflict }) => {
    if (!conflict) return ok;
    const { a, o, b } = conflict;
    const byWords = o.length > 0 ? mergeWords(o, a, b) : null;
    return byWords ?? keepBoth(a.join('\n'), b.join('\n'), '\n');
  });
  return lines.join('\n');
}

/** Joins two renamings. If both gave a new name, both stay. */
export function mergeTitles(base: string, mine: string, theirs: string): string {
  if (theirs === base) return mine;
  return mine === base ? theirs : keepBoth(mine, theirs, ' / ');
}

/** Where a caret belongs once someone else's edit has turned `before` into `after`. */
export function caretAfter(before: string, after: string, caret: number): number {
  if (after.startsWith(before.slice(0, caret))) return caret;
  const rest = before.slice(caret);
  if (rest !== '' && after.endsWith(rest)) return after.length - rest.length;
  const context = before.slice(Math.max(0, caret - CARET_CONTEXT), caret);
  const found = after.indexOf(context);
  return found < 0 ? Math.max(0, after.length - rest.length) : found + context.length;
}
