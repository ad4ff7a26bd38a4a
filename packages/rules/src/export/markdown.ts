const INLINE_MARKS = /[\\`*_[\]#|~$]/g;
const ENTITY_STARTS = /&(?=#?\w+;)/g;
const LIST_OR_RULE = /^[-+=]/;
const NUMBERED_ITEM = /^(\d+)([.)])/;

/** One line of what people typed, such that Markdown shows it as it is. */
export function escapeMarkdown(line: string): string {
  // Angle brackets become entities, since not every renderer honours a backslash before them.
  return line
    .trim()
    .replace(ENTITY_STARTS, '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;')
    .replace(INLINE_MARKS, '\\$&')
    .replace(LIST_OR_RULE, '\\$&')
    .replace(NUMBERED_ITEM, '$1\\$2');
}

/** The escaped lines of a text, without the empty ones. */
export function linesOf(text: string): string[] {
  return text
    .split(/[\r\n]/)
    .map(escapeMarkdown)
    .filter((line) => line !== '');
}

export function heading(level: number, text: string): string {
  return `${'#'.repeat(level)} ${linesOf(text).join(' ')}\n\n`;
}

/** Escaped lines as one block. Two spaces at the end of a line are Markdown's line break. */
export function paragraph(lines: readonly string[], prefix = ''): string {
  if (lines.length === 0) return '';
  return `${lines.map((line) => prefix + line).join('  \n')}\n\n`;
}
