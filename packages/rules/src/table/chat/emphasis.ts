export interface Run {
  text: string;
  italic: boolean;
  bold: boolean;
}

// A mark counts only at the edge of a word, so that 2*3*4 and snake_case_names stay as typed.
const OPENING = String.raw`(?<![\w*])(\*{1,3}|_)`;
const CLOSING = String.raw`\1(?![\w*])`;
const EDGE = String.raw`[^\s*_]`;
// A search gives up where the same mark opens again, so unclosed marks cost one pass in all.
const INSIDE = String.raw`(?:(?!(?<![\w*])\1${EDGE})[^\n])*?`;
const EMPHASIS = new RegExp(`${OPENING}(${EDGE}(?:${INSIDE}${EDGE})??)${CLOSING}`);

/** Splits text at *italics*, _italics_ and **bold**. Anything else stays as it was typed. */
export function runsOf(text: string, italic = false, bold = false): Run[] {
  const runs: Run[] = [];
  let rest = text;
  for (let found = EMPHASIS.exec(rest); found; found = EMPHASIS.exec(rest)) {
    const [marked, mark = '', inner = ''] = found;
    runs.push({ text: rest.slice(0, found.index), italic, bold });
    runs.push(...runsOf(inner, italic || mark !== '**', bold || mark.length > 1));
    rest = rest.slice(found.index + marked.length);
  }
  return [...runs, { text: rest, italic, bold }].filter((run) => run.text !== '');
}

export function paragraphsOf(text: string): Run[][] {
  return text.split(/\n\s*\n/).map((paragraph) => runsOf(paragraph));
}

/** For captions and screen readers, which would show or speak the marks. */
export function withoutEmphasis(text: string): string {
  return runsOf(text)
    .map((run) => run.text)
    .join('');
}
