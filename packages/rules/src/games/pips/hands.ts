import { isClaimed, isInPlay, type CastMember } from '../../core/cast.ts';
import { listOf } from '../../core/phrases.ts';
import { totalPips } from './dice.ts';
import type { PipsGame, PipsTable } from './scope.ts';
import type { PipHand } from './state.ts';

export function pipHandOf(game: PipsGame, character: string | null): PipHand | undefined {
  return game.pips.scene?.hands.find((hand) => hand.character === character);
}

export function actionsLeft(game: PipsGame, character: string): number {
  return totalPips(pipHandOf(game, character)?.pips ?? []);
}

export function sitsOut(game: PipsGame, character: string): boolean {
  return game.pips.scene?.sittingOut.includes(character) ?? false;
}

export function takesPart(game: PipsGame, character: CastMember): boolean {
  return isInPlay(character) && !sitsOut(game, character.id);
}

/** Whether a character has a player, or has rolled for this scene. */
function isInTheOrder(table: PipsTable, character: CastMember): boolean {
  if (character.retired) return false;
  return isClaimed(table, character) || pipHandOf(table.game, character.id) !== undefined;
}

export function inTurnOrder(table: PipsTable): CastMember[] {
  const { game, seats } = table;
  const ranking = [
    ...game.pips.order,
    ...(game.pips.scene?.seating ?? []),
    ...seats.map((seat) => seat.character),
    ...game.characters.map(({ id }) => id),
  ];
  return game.characters
    .filter((character) => isInTheOrder(table, character))
    .toSorted((one, other) => ranking.indexOf(one.id) - ranking.indexOf(other.id));
}

/** Those who still have to roll, or to choose between deducting and a bargain. */
export function withoutPipsYet(table: PipsTable): CastMember[] {
  return inTurnOrder(table)
    .filter((character) => takesPart(table.game, character))
    .filter(({ id }) => !pipHandOf(table.game, id)?.pips);
}

/** Whether any character still in the scene has a pip, whoever is online. */
export function anyPipLeft(game: PipsGame): boolean {
  return game.characters.some(
    (character) => takesPart(game, character) && actionsLeft(game, character.id) > 0,
  );
}

/** Those whose pips are of no use while they are tagged or sitting out. */
export function outWithPips(game: PipsGame): CastMember[] {
  return game.characters.filter(
    (character) =>
      !character.retired && !takesPart(game, character) && actionsLeft(game, character.id) > 0,
  );
}

/** Why no round can follow, given who is out of the scene with pips in hand. */
export function tellNobodyCanAct(out: readonly { name: string }[]): string {
  if (out.length === 0) return 'Nobody has a pip left';
  const names = listOf(out.map(({ name }) => name));
  return `Nobody can act: ${names} ${out.length === 1 ? 'is' : 'are'} out of the scene`;
}

/** A sentence without its full stop, or null while someone in the scene has a pip. */
export function whyNobodyCanAct(game: PipsGame): string | null {
  return anyPipLeft(game) ? null : tellNobodyCanAct(outWithPips(game));
}

/** There is no character who could roll, choose or act, whatever their pips. */
export function isDeserted(table: PipsTable): boolean {
  return !inTurnOrder(table).some((character) => takesPart(table.game, character));
}
