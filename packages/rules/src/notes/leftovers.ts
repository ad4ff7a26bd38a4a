// What the library's notes have and a file's do not. Either it was written in the library, as in
// play, or an earlier import brought it and the file's author has since reworded or cut it.
import { fingerprintOf } from '../core/edits.ts';
import { FROM_FILE } from '../table/prep/shelves.ts';
import { PICTURES } from './inline.ts';

/** How alike two tasks must be for one to count as the other reworded, from 0 to 1. */
const ALIKE = 0.55;

const TICK = /(?<=^\s*(?:[-*+]|\d+[.)]) \[)[xX](?=\])/;
export const unticked = (line: string) => line.replace(TICK, ' ').trim();

/** An item's notes as the library has them. */
export interface HeldNotes {
  text: string;
  fromFile: string | undefined;
}

export interface Passage {
  text: string;
  wasInFile: boolean;
}

function printOf(line: string): string {
  return fingerprintOf({ line: unticked(line) }, { line }).slice(0, FROM_FILE.digits);
}

function isFromFile(line: string, { fromFile = '' }: HeldNotes): boolean {
  return fromFile.includes(printOf(line));
}

/** The new `fromFile` of an item. What was written in the library never counts as the file's. */
export function fromFileOf(text: string, held: HeldNotes, leftovers: readonly Passage[]): string {
  const written = held.text.split('\n').filter((line) => !isFromFile(line, held));
  const kept = leftovers.flatMap((passage) => passage.text.split('\n'));
  const own = new Set(['', ...written, ...kept].map(unticked));
  const brought = text.split('\n').filter((line) => !own.has(unticked(line)));
  return brought.slice(0, FROM_FILE.lines).map(printOf).join('');
}

/** Runs of three characters need no spaces between words, so they serve every script. */
function triplesOf(line: string): Set<string> {
  const text = line.replace(/^.*?\[.\]/, '').toLowerCase();
  return new Set(Array.from({ length: text.length - 2 }, (_, at) => text.slice(at, at + 3)));
}

function areAlike(one: Set<string>, other: Set<string>): boolean {
  const shared = [...one].filter((triple) => other.has(triple)).length;
  return (2 * shared) / (one.size + other.size) > ALIKE;
}

/** `text`, with the boxes ticked that `earlier` has ticked, even if their tasks have been reworded. */
export function withTicks(text: string, earlier: string): string {
  const tickedLines = earlier.split('\n').filter((line) => TICK.test(line));
  const ticked = new Set(tickedLines.map(unticked));
  const known = new Set(earlier.split('\n').map(unticked));
  const inFile = new Set(text.split('\n').map(unticked));
  const gone = [...ticked].filter((task) => !inFile.has(task)).map(triplesOf);

  function isDone(task: string): boolean {
    if (known.has(task)) return ticked.has(task);
    const triples = triplesOf(task);
    return gone.some((old) => areAlike(old, triples));
  }

  return text.replace(/^.*\[ \].*$/gm, (line) =>
    isDone(line.trim()) ? line.replace('[ ]', '[x]') : line,
  );
}

/**
 * The passages of `held` that `text` lacks. `inFile` has the lines of the whole file, since a line
 * may have moved to another scene.
 */
export function leftoversOf(held: HeldNotes, text: string, inFile: ReadonlySet<string>): Passage[] {
  // Two kinds of line count as in the file: one that was cut for length, and one that named a
  // missing picture.
  const isLeftOver = (line: string) =>
    !inFile.has(unticked(line)) &&
    !text.includes(unticked(line)) &&
    line.replace(PICTURES, '').trim() !== '';

  const passages: Passage[] = [];
  let open: Passage | undefined;
  for (const line of held.text.split('\n')) {
    if (!isLeftOver(line)) {
      open = undefined;
      continue;
    }
    const wasInFile = isFromFile(line, held);
    if (open?.wasInFile === wasInFile) {
      open.text += `\n${line}`;
    } else {
      open = { text: line, wasInFile };
      passages.push(open);
    }
  }
  return passages;
}
