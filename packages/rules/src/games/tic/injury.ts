import * as z from 'zod/mini';
import { mentionOf, whyNotPlay } from '../../core/cast.ts';
import type { Written } from '../../core/facts.ts';
import { id } from '../../core/fields.ts';
import { byId, must } from '../../core/lists.ts';
import { refuse, type Refusal } from '../../core/refusal.ts';
import { CHOICE_NAMES, type Choice } from './choices.ts';
import { ticFacts } from './facts.ts';
import { between, choice, injuryDuration, type InjuryDuration } from './inputs.ts';
import { ticCommand, type TicCharacter, type TicContext } from './scope.ts';
import { isBroken, MOST_STEPS, setInjuries, standingDie } from './sheets/dice.ts';

export interface Harm {
  choice: Choice;
  steps: number;
  lasts: InjuryDuration;
  cause: Written;
}

export function whyNotInjure(character: TicCharacter, choice: Choice): Refusal | null {
  if (!isBroken(character.sheet.dice[choice])) return null;
  const name = `${character.name}'s ${CHOICE_NAMES[choice]}`;
  return refuse('not-now', `${name} is Broken, and cannot be injured further.`);
}

/** Steps a Choice down, and says so in the feed. A step past d4 marks it Broken. */
export function injure(
  character: TicCharacter,
  { choice, steps, lasts, cause }: Harm,
  context: Pick<TicContext, 'post'>,
): void {
  const die = character.sheet.dice[choice];
  const { text, ...stated } = cause;
  const injury = { lasts, cause: text, ...stated };
  setInjuries(die, [...die.injuries, ...Array.from({ length: steps }, () => ({ ...injury }))]);
  const result = { to: standingDie(die), broken: isBroken(die) };
  context.post({ kind: 'tic.injured', who: mentionOf(character), choice, ...injury, ...result });
}

export const injureCharacter = ticCommand({
  type: 'tic.injure',
  by: 'gm',
  input: (fields) => ({
    character: id,
    choice,
    steps: z._default(between(1, MOST_STEPS + 1), 1),
    lasts: z._default(injuryDuration, 'healed'),
    cause: fields.optionalLabel('A cause'),
  }),
  guard: ({ game }, input, actor) =>
    whyNotPlay(game.characters, input.character, actor) ??
    whyNotInjure(must(byId(game.characters, input.character)), input.choice),
  apply({ game }, input, context) {
    const character = must(byId(game.characters, input.character));
    injure(character, { ...input, cause: { text: input.cause } }, context);
    return ticFacts.of('injury', { name: character.name, choice: input.choice });
  },
});
