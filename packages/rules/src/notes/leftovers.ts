// What the library's notes have and a file's do not. Either it was written in the library, as in
// play, or an earlier import brought it and the file's author has since reworded or cut it.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { FROM_FILE } from '../table/prep/shelves.ts';
import { PICTURES } from './inline.ts';

/** How alike two tasks must be for one to count as the other reworded, from 0 to 1. */
const ALIKE = 0.55;

const TICK = /(?<=^\s*(?:[-*+]|\d+[.)]) \[)[xX](?=\])/;
const OPEN_TASKS = /^.*\[ \].*$/gm;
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

export function printOf(line: string): string {
  return bytesToHex(sha256(utf8ToBytes(unticked(line)))).slice(0, FROM_FILE.digits);
}

function isFromFile(line: string, { fromFile = '' }: HeldNotes): boolean {
  return fromFile.includes(printOf(line));
}

/** The new `fromFile` of an item. Lines written in the library, or `kept` from it, are not the file's. */
export function fromFileOf(text: string, held: HeldNotes, kept: ReadonlySet<string>): string {
  const written = held.text.split('\n').filter((line) => !isFromFile(line, held));
  const own = new Set(['', ...written].map(unticked));
  const brought = text.split('\n').filter((line) => !own.has(unticked(line)) && !kept.has(line));
  return brought.slice(0, FROM_FILE.lines).map(printOf).join('');
}

/** Runs of three characters need no spaces between words, so they serve every script. */
function triplesOf(line: string): Set<string> {
  const text = line.replace(/^.*?\[.\]/, '').toLowerCase();
  return new Set(Array.from({ length: text.length - 2 }, (_, at) => text.slice(at, at + 3)));
}

function likeness(one: Set<string>, other: Set<string>): number {
  const shared = [...one].filter((triple) => other.has(triple)).length;
  return (2 * shared) / (one.size + other.size);
}

/** The new task that is most like one that has gone, if any is like it at all. */
function rewordingOf(gone: string, newTasks: ReadonlyMap<string, Set<string>>): string | undefined {
  const triples = triplesOf(gone);
  let best: { task?: string; score: number } = { score: ALIKE };
  for (const [task, its] of newTasks) {
    const score = likeness(triples, its);
    if (score > best.score) best = { task, score };
  }
  return best.task;
}

/** `text`, with the boxes ticked that `held` has ticked, even if the file has reworded their tasks. */
export function withTicks(text: string, held: HeldNotes): string {
  const before = held.text.split('\n');
  const known = new Set(before.map(unticked));
  const tasks = new Set(text.match(OPEN_TASKS)?.map(unticked));
  const newTasks = new Map(
    [...tasks].filter((task) => !known.has(task)).map((task) => [task, triplesOf(task)]),
  );

  const done = new Set<string | undefined>();
  for (const task of before.filter((line) => TICK.test(line)).map(unticked)) {
    const isReworded = !tasks.has(task) && isFromFile(task, held);
    done.add(isReworded ? rewordingOf(task, newTasks) : task);
  }
  return text.replace(OPEN_TASKS, (line) =>
    done.has(unticked(line)) ? line.replace('[ ]', '[x]') : line,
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
