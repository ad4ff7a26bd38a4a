import { mentionOf } from '../../../core/cast.ts';
import { id } from '../../../core/fields.ts';
import { byId, must } from '../../../core/lists.ts';
import { refuse } from '../../../core/refusal.ts';
import { CHOICES, type Choice } from '../choices.ts';
import { ticFacts } from '../facts.ts';
import { choice } from '../inputs.ts';
import { ticCommand, type TicCharacter, type TicContext, type TicGame } from '../scope.ts';
import { isBroken, MOST_STEPS, resizeDie, setInjuries, storyOf } from './dice.ts';
import type { ChoiceDie, Expiry } from './state.ts';

type Period = 'scene' | 'session';

/** What a die will be once the scene or the session has ended. */
export function dieAfter(die: ChoiceDie, period: Period): ChoiceDie {
  const after = { ...die };
  const remaining = die.injuries.filter(({ lasts }) => lasts !== period);
  setInjuries(after, remaining);
  if (period === 'session') resizeDie(after, { growth: 0 });
  return after;
}

function expiryOf(character: string, choice: Choice, die: ChoiceDie, period: Period): Expiry[] {
  if (die.growth === 0 && die.injuries.length === 0) return [];
  const after = dieAfter(die, period);
  const growth = die.growth - after.growth;
  const lost = die.injuries.filter((injury) => !after.injuries.includes(injury));
  if (growth === 0 && lost.length === 0) return [];
  return [{ character, choice, growth, injuries: lost.map((injury) => ({ ...injury })) }];
}

export function expiringWith(characters: readonly TicCharacter[], period: Period): Expiry[] {
  return characters.flatMap(({ id: character, sheet: { dice } }) =>
    CHOICES.flatMap((choice) => expiryOf(character, choice, dice[choice], period)),
  );
}

export function expire(game: TicGame, period: Period): void {
  game.tic.expired = expiringWith(game.characters, period);
  for (const { character, choice } of game.tic.expired) {
    const { dice } = must(byId(game.characters, character)).sheet;
    dice[choice] = dieAfter(dice[choice], period);
  }
}

/** Shows a die in the feed, as the GM has just ruled it to be. */
export function postDieRuling(character: TicCharacter, choice: Choice, context: TicContext): void {
  const { sheet } = character;
  const ruled = { story: storyOf(sheet, choice), broken: isBroken(sheet.dice[choice]) };
  context.post({ kind: 'tic.die-set', who: mentionOf(character), choice, ...ruled });
}

function findExpiry({ tic }: TicGame, input: { character: string; choice: Choice }) {
  return tic.expired.find(
    ({ character, choice }) => character === input.character && choice === input.choice,
  );
}

export const reverseExpiry = ticCommand({
  type: 'tic.reverseExpiry',
  by: 'gm',
  input: () => ({ character: id, choice }),
  guard: ({ game }, input) =>
    findExpiry(game, input) ? null : refuse('stale', 'Nothing has just worn off that Choice.'),
  apply({ game }, input, context) {
    const expiry = must(findExpiry(game, input));
    const character = must(byId(game.characters, input.character));
    const die = character.sheet.dice[input.choice];
    die.growth = Math.min(die.growth + expiry.growth, MOST_STEPS);
    setInjuries(die, [...die.injuries, ...expiry.injuries]);
    game.tic.expired = game.tic.expired.filter((other) => other !== expiry);
    postDieRuling(character, input.choice, context);
    return ticFacts.of('die-ruling', { name: character.name, choice: input.choice });
  },
});

export const acceptExpiries = ticCommand({
  type: 'tic.acceptExpiries',
  by: 'gm',
  input: () => ({}),
  guard: ({ game }) =>
    game.tic.expired.length > 0 ? null : refuse('stale', 'Nothing has just worn off.'),
  apply({ game }) {
    game.tic.expired = [];
    return ticFacts.of('expiries-accepted');
  },
});
