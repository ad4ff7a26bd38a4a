import { withoutAsides } from './inline.ts';

const FIELD_NAMES = {
  stakes: 'stakes(?: die| dice)?',
  npcs: 'npcs?',
  dangerLevel: 'danger level|dl',
  timeframe: 'time ?frame',
  dangers: 'dangers',
  game: 'game',
} as const;
export type FieldName = keyof typeof FIELD_NAMES;

const FIELDS = ['stakes', 'npcs', 'dangerLevel', 'timeframe', 'dangers', 'game'] as const;
const ANY_NAME = Object.values(FIELD_NAMES).join('|');
const BULLET = String.raw`(?:[-*+•–]|\d{1,3}[.)])\s+`;
const LABEL = String.raw`([*_]{0,3})(${ANY_NAME})([*_]{0,3})`;

/** A colon follows the label, unless it stands alone or is as short as "DL 3". */
const FIELD_LINE = new RegExp(
  String.raw`^\s*(?:#+ |${BULLET})?${LABEL}(?: ?::?([*_]{0,3})(.*)|$| (d?\d+)[*_]{0,3}$)`,
  'i',
);
const NEXT_FIELD = new RegExp(String.raw` ?[|·,;] (?=[*_]{0,3}(?:${ANY_NAME})[*_]{0,3}:)`, 'i');
const LIST_ITEM = new RegExp(String.raw`^(\s*)(${BULLET}(?:\[[ xX]\] )?)?(.*)`);

export interface Field {
  name: FieldName;
  value: string;
}

export function fieldOn(line: string): Field | null {
  const found = FIELD_LINE.exec(withoutAsides(line).replaceAll('\u00a0', ' '));
  if (!found) return null;
  const [, opening = '', label = '', closing, afterColon = '', rest, short] = found;
  const name = FIELDS.find((field) => new RegExp(`^(?:${FIELD_NAMES[field]})$`, 'i').test(label));
  let value = rest ?? short ?? '';
  // Emphasis may close before the colon, after it or at the end of the line.
  if (closing || !opening) value = afterColon + value;
  else if (!afterColon && value.endsWith(opening)) value = value.slice(0, -opening.length);
  return name ? { name, value: value.trim() } : null;
}

export function isFieldName(text: string): boolean {
  return fieldOn(text)?.value === '';
}

/** Reads "DL: 3 | Timeframe: an hour" as two lines. */
export function fieldLinesIn(line: string): string[] {
  return line.split(NEXT_FIELD);
}

export interface ListItem {
  text: string;
  /** The lines that are indented below it. */
  details: string[];
  /** Where its text starts, and so how far those lines are indented. */
  indent: number;
  /** All of it, as it was written. */
  written: string[];
}

function partsOf(line: string) {
  const [, space = '', bullet = '', text = ''] = LIST_ITEM.exec(line) ?? [];
  return { depth: space.replaceAll('\t', '    ').length, bullet, text };
}

/** The list below the label at `lines[label]`, and the index of the first line after it. */
export function listBelow(lines: readonly { text: string }[], label: number) {
  const above = partsOf(lines[label]?.text ?? '');
  const items: ListItem[] = [];
  let itemDepth = 0;
  let end = label + 1;

  for (let index = end; index < lines.length; index++) {
    const line = lines[index]?.text ?? '';
    if (line.trim() === '') continue;
    const { depth, bullet, text } = partsOf(line);
    const last = items.at(-1);
    if (last && depth > itemDepth) {
      const details = lines.slice(end, index + 1).map((detail) => detail.text);
      last.details.push(...details);
      last.written.push(...details);
    } else {
      const belongs = depth > above.depth || (bullet !== '' && above.bullet === '');
      // After a gap, a list of things to do is a list of its own.
      const startsAnother = last && index > end && bullet.includes('[');
      if (!belongs || startsAnother || (line.includes(':') && fieldOn(line))) break;
      items.push({ text, details: [], indent: depth + bullet.length, written: [line] });
      itemDepth = depth;
    }
    end = index + 1;
  }
  return { items, end };
}

const DESCRIPTION = /:\s|\s[-–—]{1,2}\s|—/;
const BRACKETED_OR_SEPARATOR = /\([^()]*\)|\[\[[^[\]]*\]\]|\*\*[^*]+\*\*|([,;])/g;

/** "Pell (d8, hidden), the dog". A comma in someone's description does not start another name. */
export function itemsIn(written: string): ListItem[] {
  const value = written.replace(/(?<=\]\]|\)) (?:and|&) (?=\[\[)/g, ', ');
  const marks = [...value.matchAll(BRACKETED_OR_SEPARATOR)];
  const separator = marks.some(([found]) => found === ';') ? ';' : ',';
  const cuts = marks.filter(([found]) => found === separator).map(({ index }) => index);
  const texts: string[] = [];
  for (const [place, start] of [-1, ...cuts].entries()) {
    const piece = value.slice(start + 1, cuts[place]).trim();
    const isDescribing = separator === ',' && DESCRIPTION.test(texts.at(-1) ?? '');
    const continues = /^hidden$/i.test(piece) || (isDescribing && !DESCRIPTION.test(piece));
    if (continues && texts.length > 0) texts.push(`${texts.pop() ?? ''}, ${piece}`);
    else if (piece !== '') texts.push(piece.replace(/^and |\.$/g, ''));
  }
  return texts.map((text) => ({ text, details: [], indent: 0, written: [] }));
}
