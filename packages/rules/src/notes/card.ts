import { fitsIn, trimText } from '../core/fields.ts';
import type { RuleLimits } from '../core/limits.ts';
import { DANGER_LEVELS } from '../games/pips/terms.ts';
import {
  fieldLinesIn,
  fieldOn,
  itemsIn,
  listBelow,
  type Field,
  type ListItem,
} from './field-lines.ts';
import { paragraphs, shortened } from './fitting.ts';
import { embedOf, PICTURES, plainName, publicPart, withoutAsides } from './inline.ts';
import type { Line } from './outline.ts';
import { blankCard, type Card } from './prep.ts';
import { sortQuotes } from './quotes.ts';
import type { Source } from './source.ts';
import { diceIn, namedIn } from './values.ts';

export interface Reading {
  source: Source;
  limits: RuleLimits;
  /** Whether the item of this title will have the picture that it names. */
  hasPicture: (name: string, title: string) => boolean;
}

const NOBODY = /^(?:none|n\/a|-+|—|tbd|\?+)$/i;
const GAMES = new Map<string, Card['game']>([
  ['tic', 'tic'],
  ['today i choose', 'tic'],
  ['pips', 'pips'],
  ['one action per pip', 'pips'],
]);

/** Sorts the lines under a heading. A line that no field takes whole stays in the notes. */
class CardReader {
  readonly card = blankCard('');
  readonly #reading: Reading;
  readonly #fields: readonly Field['name'][];
  readonly #notes: string[][] = [[]];
  readonly #shown: string[][] = [[]];
  #game: Card['game'] | undefined;
  #hasPipField = false;

  constructor(reading: Reading, fields: readonly Field['name'][]) {
    this.#reading = reading;
    this.#fields = fields;
  }

  read(title: string, body: Line[]): Card {
    const { card } = this;
    const heading = plainName(title);
    card.title = this.#name(heading.name);
    if (!heading.isWhole || !this.#fits(heading.name)) this.#keep(title);
    this.#notes.push([]);

    const lines = sortQuotes(body);
    for (let index = 0; index < lines.length; index++) {
      const { text = '', kind } = lines[index] ?? {};
      const field = kind === 'text' ? fieldOn(text) : null;
      if (kind !== 'shown') this.#shown.push([]);
      if (kind === 'shown') this.#show(text);
      else if (field && this.#fields.includes(field.name))
        index = this.#takeField(lines, index) - 1;
      else this.#keep(kind === 'text' ? this.#takePicture(text) : text);
    }

    card.game = this.#game ?? (this.#hasPipField ? 'pips' : 'tic');
    if (card.timeframe && !this.#game && !this.#hasPipField) {
      this.#warn(`Timeframe: ${card.timeframe}`, 'Only a scene with a DL or dangers has one.');
      this.#notes.push([`Timeframe: ${card.timeframe}`]);
      card.timeframe = '';
    }
    if (card.game === 'tic' && (this.#hasPipField || card.timeframe)) {
      card.warnings.push(
        'A TIC scene shows no dangers, DL or timeframe. They are kept in case you make it a pip scene.',
      );
    }
    return { ...card, shown: this.#textOf(this.#shown), notes: this.#textOf(this.#notes) };
  }

  #textOf(parts: string[][]): string {
    const written = parts.filter((lines) => lines.length > 0);
    return paragraphs(...written.map((lines) => this.#reading.source.restore(lines.join('\n'))));
  }

  /**
   * Null stands for a line that was taken out, and separates the lines above it from those below.
   */
  #keep(line: string | null): void {
    if (line === null) this.#notes.push([]);
    else this.#notes.at(-1)?.push(line);
  }

  #warn(written: string, why: string): void {
    const line = shortened(this.#reading.source.restore(plainName(written).name), 80);
    this.card.warnings.push(`“${line}” is kept in the notes. ${why}`);
  }

  #fits(name: string): boolean {
    return fitsIn(this.#reading.source.restore(name), this.#reading.limits.nameLength);
  }

  #name(name: string): string {
    const { source, limits } = this.#reading;
    if (!this.#fits(name)) {
      this.#warn(name, `It is cut short, since it has more than ${limits.nameLength} characters.`);
    }
    return shortened(source.restore(name), limits.nameLength);
  }

  #show(line: string): void {
    this.#keep(null);
    const rest = this.#takePicture(line);
    const shown = publicPart(rest ?? '', (secret) => this.#keep(secret));
    if (shown.trim() !== '' || line.trim() === '') this.#shown.at(-1)?.push(shown);
    this.#keep(null);
  }

  /** Gives the rest of the line. One that names a missing picture, or a second, keeps that. */
  #takePicture(line: string): string | null {
    const rest = line.replace(PICTURES, (embed) => {
      const { name, caption } = embedOf(this.#reading.source.restore(embed));
      if (name === null || this.card.picture !== null) return embed;
      this.card.picture = name;
      if (!this.#reading.hasPicture(name, this.card.title)) {
        this.card.lacksPicture = true;
        return embed;
      }
      if (caption) this.#notes.push([`Picture: ${caption}`], []);
      return '';
    });
    return rest !== line && rest.trim() === '' ? null : rest;
  }

  /** Gives the index of the line after the field. */
  #takeField(lines: readonly { text: string }[], label: number): number {
    const written = lines[label]?.text ?? '';
    const parts = fieldLinesIn(written);
    const isListed = parts.length === 1 && fieldOn(written)?.value === '';
    const { items, end } = isListed ? listBelow(lines, label) : { items: [], end: label + 1 };

    const outcomes = parts.map((part) => {
      const field = fieldOn(part);
      return field !== null && this.#fields.includes(field.name) && this.#take(field, items);
    });
    const all = lines.slice(label, end).map(({ text }) => text);
    const hasComment = [written, ...items.map(({ text }) => text)].some(
      (text) => withoutAsides(text) !== text.trim(),
    );
    if (hasComment || outcomes.includes(false)) this.#keep(all.join('\n'));
    else this.#keep(null);
    return end;
  }

  /** Whether the field took all that was written. */
  #take({ name, value }: Field, listed: ListItem[]): boolean {
    if (name === 'npcs' || name === 'dangers') {
      const items = value === '' ? listed : itemsIn(value);
      const named = items.filter(({ text }) => !NOBODY.test(text) && withoutAsides(text) !== '');
      const taken = named.map((item) => (name === 'npcs' ? this.#npc(item) : this.#danger(item)));
      return items.length > 0 && named.length === items.length && !taken.includes(false);
    }
    const text = value || listed.map((item) => withoutAsides(item.text)).join(', ');
    if (text === '') return false;
    return this.#takeValue(name, text) && listed.every(({ details }) => details.length === 0);
  }

  #takeValue(name: Exclude<Field['name'], 'npcs' | 'dangers'>, text: string): boolean {
    const { card } = this;
    const { name: value, isWhole } = plainName(text);
    const refuse = (label: string, why: string) => {
      this.#warn(`${label}: ${text}`, why);
      return false;
    };

    switch (name) {
      case 'stakes': {
        const read = diceIn(value);
        if (!read.dice) return refuse('Stakes', 'The Stakes are d4, d6, d8, d10 or d12.');
        if (card.dice) return refuse('Stakes', 'An earlier line sets the Stakes.');
        card.dice = read.dice;
        return isWhole && read.isWhole;
      }
      case 'dangerLevel': {
        this.#hasPipField = true;
        const number = /^\d+(?![\d.,-]?\d)/.exec(value)?.[0];
        const level = DANGER_LEVELS.find((known) => `${known}` === number);
        if (!level) return refuse('DL', 'A Danger Level is 1, 2, 3 or 4.');
        if (card.dangerLevel) return refuse('DL', 'An earlier line sets the Danger Level.');
        card.dangerLevel = level;
        return isWhole && value === number;
      }
      case 'timeframe':
        if (card.timeframe) return refuse('Timeframe', 'An earlier line sets the timeframe.');
        card.timeframe = this.#name(value);
        return isWhole && this.#fits(value);
      case 'game':
        this.#game ??= GAMES.get(value.toLowerCase());
        return GAMES.has(value.toLowerCase());
    }
  }

  #hasRoom(list: readonly unknown[], { text }: ListItem): boolean {
    const { listItems } = this.#reading.limits;
    if (list.length >= listItems) this.#warn(text, `A list can have at most ${listItems} items.`);
    return list.length < listItems;
  }

  #npc(item: ListItem): boolean {
    const { name, hidden, remarks, isWhole } = namedIn(item.text, { commaEnds: true });
    if (name === '' || !this.#hasRoom(this.card.npcs, item)) return false;
    const read = remarks.map(diceIn);
    const dice = read.find((remark) => remark.dice)?.dice ?? null;
    if (!dice && remarks.some((remark) => /^\d?d\d+\b/i.test(remark))) {
      this.#warn(item.text, 'The Stakes are d4, d6, d8, d10 or d12.');
    }
    this.card.npcs.push({ name: this.#name(name), hidden, dice });
    const isOnlyDice = read.length < 2 && read.every((remark) => remark.dice && remark.isWhole);
    return isWhole && this.#fits(name) && isOnlyDice && item.details.length === 0;
  }

  #danger(item: ListItem): boolean {
    const { source, limits } = this.#reading;
    const { name, hidden, remarks, isWhole } = namedIn(item.text);
    if (name === '' || !this.#hasRoom(this.card.dangers, item)) return false;
    const indent = new RegExp(`^(?:\t| {0,${item.indent}})`, 'gm');
    const details = source.restore(item.details.join('\n')).replace(indent, '');
    const text = paragraphs(source.restore(remarks.join('; ')), trimText(details));
    const fits = fitsIn(text, limits.textLength);
    this.#hasPipField = true;
    this.card.dangers.push({ name: this.#name(name), hidden, limits: fits ? text : '' });
    return isWhole && this.#fits(name) && fits;
  }
}

/** Only the `fields` are looked for. Any other is a line of the notes. */
export function readCard(
  { title, lines }: { title: string; lines: Line[] },
  fields: readonly Field['name'][],
  reading: Reading,
): Card {
  return new CardReader(reading, fields).read(title, lines);
}
