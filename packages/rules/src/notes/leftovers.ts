// What the library's notes have and a file's do not: either play wrote it, or the file's author has
// since reworded it.
import { PICTURES } from './inline.ts';

/** How alike two lines must be for one to count as the other reworded, from 0 to 1. */
const ALIKE = 0.55;

const TICK = /(?<=^\s*(?:[-*+]|\d+[.)]) \[)[xX](?=\])/;
export const unticked = (line: string) => line.replace(TICK, ' ').trim();

/** `text`, with the boxes ticked that `earlier` has ticked. */
export function withTicks(text: string, earlier: string): string {
  const tickedLines = earlier.split('\n').filter((line) => TICK.test(line));
  const ticked = new Set(tickedLines.map(unticked));
  return text.replace(/^.*\[ \].*$/gm, (line) =>
    ticked.has(line.trim()) ? line.replace('[ ]', '[x]') : line,
  );
}

export interface Passage {
  text: string;
  /** The file has a new line that is much like each of its own. */
  isReworded: boolean;
}

/** Runs of three characters need no spaces between words, so they serve every script. */
function triplesOf(line: string): Set<string> {
  const text = line.toLowerCase();
  return new Set(Array.from({ length: text.length - 2 }, (_, at) => text.slice(at, at + 3)));
}

function likeness(one: Set<string>, other: Set<string>): number {
  let shared = 0;
  for (const triple of one) if (other.has(triple)) shared++;
  return (2 * shared) / (one.size + other.size);
}

/** The old lines that the new ones reword. A new line accounts for one at most. */
function rewordedAmong(oldLines: string[], newLines: string[]): Set<string> {
  const unclaimed = new Map(oldLines.map((line) => [line, triplesOf(line)]));
  for (const triples of newLines.map(triplesOf)) {
    let best = { line: '', score: ALIKE };
    for (const [line, old] of unclaimed) {
      const score = likeness(triples, old);
      if (score > best.score) best = { line, score };
    }
    unclaimed.delete(best.line);
  }
  return new Set(oldLines.filter((line) => !unclaimed.has(line)));
}

/**
 * The passages of `earlier` that `text` lacks. `inFile` has the lines of the whole file, since a
 * line may have moved to another scene.
 */
export function leftoversOf(earlier: string, text: string, inFile: ReadonlySet<string>): Passage[] {
  // Two kinds of line count as in the file: one that was cut for length, and one that named a
  // missing picture.
  const isLeftOver = (line: string) =>
    !inFile.has(unticked(line)) &&
    !text.includes(unticked(line)) &&
    line.replace(PICTURES, '').trim() !== '';

  const lines = earlier.split('\n');
  const leftOver = new Set(lines.filter(isLeftOver));
  const known = lines.map(unticked).join('\n');
  const newLines = text.split('\n').filter((line) => !known.includes(unticked(line)));
  const reworded = rewordedAmong([...leftOver], newLines);

  const passages: Passage[] = [];
  let open: Passage | undefined;
  for (const line of lines) {
    const isReworded = reworded.has(line);
    if (!leftOver.has(line)) {
      open = undefined;
    } else if (open?.isReworded === isReworded) {
      open.text += `\n${line}`;
    } else {
      open = { text: line, isReworded };
      passages.push(open);
    }
  }
  return passages;
}
