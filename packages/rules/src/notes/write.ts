import { CHOICE_NAMES, CHOICES } from '../games/tic/choices.ts';
import type { StakesDice } from '../games/tic/stakes.ts';
import { fieldOn } from './field-lines.ts';
import { OUR_SCENE_LEVEL } from './outline.ts';
import type { Card, NotedPrep } from './prep.ts';
import { FOR_THE_GM } from './quotes.ts';
import { CLOSED, NOTHING, SIGNATURE } from './source.ts';

const BACKSLASHES = /\\(?=[!-/:-@[-`{-~])/g;
const MARKS_IN_NAMES = /[\\*_~`[\](),;:|<#%!&{^]/g;
/** What would open a comment or a block of code. */
const OPENERS = /%(?=%)|(?<=%)%|<(?=!--)|(?<=^ *)(?:`(?=``)|~(?=~~))/gm;
const UNDERLINES = /(?<=^ *)(?:-(?=-*[ \t]*$)|=(?==*[ \t]*$))/gm;
const escaped = (marks: string) => `\\${marks}`;

function name(text: string): string {
  return text.replace(MARKS_IN_NAMES, escaped);
}

function withSafeBackslashes(text: string): string {
  return text.replace(BACKSLASHES, escaped).replaceAll(NOTHING, escaped);
}

function withoutFields(text: string): string {
  const spoil = (line: string) =>
    line.includes(':') ? line.replaceAll(':', escaped) : line + NOTHING;
  return text.replace(/^.+$/gm, (line) =>
    fieldOn(line) || FOR_THE_GM.test(line) ? spoil(line) : line,
  );
}

/** Text that players read. Nothing in it may be taken for a comment, a link or a callout. */
function publicText(text: string): string {
  const marked = withSafeBackslashes(text).replace(OPENERS, escaped);
  return withoutFields(marked.replace(/\[(?=[[!])|(?<=!)\[|(?<= )[{^]/g, escaped));
}

/** Comments and code stay as they are, and so do headings deeper than the one above the text. */
function secretText(text: string, level: number, { isPage = false } = {}): string {
  const doubled = withSafeBackslashes(text);
  const closed: string[] = [];
  const masked = doubled.replace(CLOSED, (aside) => `\ufffe${closed.push(aside) - 1}\uffff`);
  const safeHeading = new RegExp(
    String.raw`^#{${level + 1},6} [\p{L}\d](?:[\p{L}\d ]*[\p{L}\d])?$`,
    'u',
  );
  let marked = masked
    .replace(OPENERS, escaped)
    .replace(/^[ \t]*#+(?:[ \t].*)?$/gm, (line) =>
      safeHeading.test(line) ? line : line.replace('#', escaped),
    )
    .replace(UNDERLINES, (mark, at: number, all: string) =>
      all.slice(0, at).endsWith('\n\n') && mark === '-' ? mark : escaped(mark),
    );
  if (!isPage) marked = withoutFields(marked.replace(/(?<=^ *)>|(?<=!)\[/gm, escaped));
  return marked.replace(
    /\ufffe(\d+)\uffff/g,
    (_aside, index: string) => closed[Number(index)] ?? '',
  );
}

function dice({ stakes, choiceStakes }: StakesDice): string {
  const others = CHOICES.flatMap((choice) => {
    const die = choiceStakes[choice];
    return die ? `${CHOICE_NAMES[choice]} d${die}` : [];
  });
  return [`d${stakes}`, ...others].join(', ');
}

function listItem(named: string, remarks: (string | false | null)[], details = ''): string {
  const said = remarks.filter(Boolean).join(', ');
  const line = `- **${name(named)}**${said && ` (${said})`}`;
  return details ? `${line}\n${publicText(details).replace(/^(?=.)/gm, '  ')}` : line;
}

function list(label: string, items: string[]): string {
  return items.length > 0 ? [`${label}:`, ...items].join('\n') : '';
}

function fields(card: Card): string[] {
  const npcs = card.npcs.map((npc) =>
    listItem(npc.name, [npc.dice && dice(npc.dice), npc.hidden && 'hidden']),
  );
  const dangers = card.dangers.map((danger) =>
    listItem(danger.name, [danger.hidden && 'hidden'], danger.limits),
  );
  const looksLikePips = card.dangerLevel !== null || dangers.length > 0 || card.timeframe !== '';
  // A plain line ends the lists, or notes that open with a list would join the last of them.
  const values = [
    card.dice && `Stakes: ${dice(card.dice)}`,
    card.dangerLevel && `Danger Level: ${card.dangerLevel}`,
    card.timeframe && `Timeframe: ${name(card.timeframe)}`,
    card.game === 'tic' && looksLikePips && 'Game: TIC',
  ];
  return [list('NPCs', npcs), list('Dangers', dangers), values.filter(Boolean).join('\n')];
}

function heading(level: number, title: string): string {
  return `${'#'.repeat(level)} ${name(title)}`;
}

function cardAt(level: number, card: Card): string[] {
  const quote = card.shown && publicText(card.shown).replace(/^/gm, '> ');
  return [heading(level, card.title), quote, ...fields(card), secretText(card.notes, level)];
}

function scenes(cards: Card[]): string[] {
  return cards.flatMap((card, index) => {
    const opensChapter = card.chapter !== (cards[index - 1]?.chapter ?? '');
    const chapter = card.chapter ? heading(OUR_SCENE_LEVEL - 1, card.chapter) : '# Scenes';
    return [opensChapter ? chapter : '', ...cardAt(OUR_SCENE_LEVEL, card)];
  });
}

/** One Markdown file, which `readNotes` reads as the same prep. */
export function writeNotes(prep: NotedPrep): string {
  const shelves = {
    Scenes: scenes(prep.scenes),
    NPCs: prep.npcs.flatMap((card) => cardAt(2, card)),
    Handouts: prep.handouts.flatMap((card) => cardAt(2, card)),
    Notebook: prep.pages.flatMap(({ title, text }) => [
      heading(2, title),
      secretText(text, 2, { isPage: true }),
    ]),
  };
  const blocks = Object.entries(shelves).flatMap(([title, items]) =>
    items.length > 0 ? [`# ${title}`, ...items] : [],
  );
  return `${[SIGNATURE, ...blocks].filter(Boolean).join('\n\n')}\n`;
}
