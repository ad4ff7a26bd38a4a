// The words of a deed are erased on its entry, but earlier undo steps hold copies of them. Undoing
// such a step must not put them back on the table.
import { pipHandOf } from '../games/pips/hands.ts';
import { pipRoundOf } from '../games/pips/turns.ts';
import type { Game, Table } from './state.ts';

/** `step` is the latest that may hold the words. */
export function noteErasure(
  table: Table,
  characters: readonly string[],
  step = table.undo.next?.id,
): void {
  if (!step) return;
  for (const character of characters) table.wordsErased[character] = step;
}

/** The characters whose words have been erased since a step was made. Steps' ids sort by age. */
export function erasedSince({ wordsErased }: Table, step: string): string[] {
  return Object.entries(wordsErased).flatMap(([character, at]) => (step <= at ? character : []));
}

/** Wherever the table holds what some characters are trying, doing or paying. */
function placesOf(game: Game, characters: readonly string[]) {
  const theirs = ({ character }: { character: string }) => characters.includes(character);
  const attempts = game.tic.calls.flatMap((call) => call.attempts);
  const members = attempts.flatMap(({ lead, helpers }) => [lead, ...helpers]);
  const turns = pipRoundOf(game)?.turns.filter(theirs) ?? [];
  const prices = characters.flatMap((character) => pipHandOf(game, character)?.offer?.price ?? []);
  return {
    declared: [...members, ...game.tic.proposals].filter(theirs),
    done: [...turns, ...prices],
  };
}

export function wordsOf(game: Game, characters: readonly string[]): string[] {
  const { declared, done } = placesOf(game, characters);
  return [...declared.map(({ intent = '' }) => intent), ...done.map(({ text }) => text)];
}

/** After an undo, erases those of the characters' words that were not `standing` before it. */
export function eraseAgain(game: Game, characters: readonly string[], standing: readonly string[]) {
  const { declared, done } = placesOf(game, characters);
  for (const each of declared) if (each.intent && !standing.includes(each.intent)) each.intent = '';
  for (const each of done) if (!standing.includes(each.text)) each.text = '';
}
