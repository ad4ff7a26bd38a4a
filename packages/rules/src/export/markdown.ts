import { addressesIn } from '../core/markup/tokens.ts';

const INLINE_MARKS = /[\\`*_[\]#|~$]/g;
const ENTITY_STARTS = /&(?=#?\w+;)/g;
const LIST_OR_RULE = /^[-+=]/;
const NUMBERED_ITEM = /^(\d+)([.)])/;
const NEVER_IN_AN_ADDRESS = /([<>]|\|\|)/;

function escapeMarks(text: string): string {
  // Angle brackets become entities, since not every renderer honours a backslash before them.
  return text
    .replace(ENTITY_STARTS, '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;')
    .replace(INLINE_MARKS, '\\$&');
}

/** A backslash would break a web address. Between angle brackets it needs none. */
function escapeAroundAddresses(text: string): string {
  let escaped = '';
  let end = 0;
  for (const { index, lastIndex } of addressesIn(text)) {
    escaped += `${escapeMarks(text.slice(end, index))}<${text.slice(index, lastIndex)}>`;
    end = lastIndex;
  }
  return escaped + escapeMarks(text.slice(end));
}

/** One line of what people typed, such that Markdown shows it as it is. */
export function escapeMarkdown(line: string): string {
  return line
    .trim()
    .split(NEVER_IN_AN_ADDRESS)
    .map(escapeAroundAddresses)
    .join('')
    .replace(LIST_OR_RULE, '\\$&')
    .replace(NUMBERED_ITEM, '$1\\$2');
}

/** The escaped lines of a text, without the empty ones. */
export function linesOf(text: string): string[] {
  return text
    .split(/[\r\n\u2028\u2029]/)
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
