import * as z from 'zod/mini';
import { mentionOf, whyNotPlay } from '../../../core/cast.ts';
import { id } from '../../../core/fields.ts';
import { byId, must } from '../../../core/lists.ts';
import { refuse } from '../../../core/refusal.ts';
import { dieSize } from '../../../dice/sizes.ts';
import { aimHealingCalls } from '../calls/attempts.ts';
import { forEachChoice } from '../choices.ts';
import { ticFacts } from '../facts.ts';
import { between, choice } from '../inputs.ts';
import { ticCommand } from '../scope.ts';
import { hasSeenPlay, MOST_STEPS, resizeDie, setInjuries } from './dice.ts';
import { postDieRuling } from './expiry.ts';

export const swapDice = ticCommand({
  type: 'tic.swap',
  by: 'seat',
  input: () => ({ character: id, choices: z.tuple([choice, choice]) }),
  guard({ game }, { character, choices }, actor) {
    const notTheirs = whyNotPlay(game.characters, character, actor);
    if (notTheirs) return notTheirs;
    if (choices[0] === choices[1]) return refuse('invalid', 'Pick two different Choices to swap.');
    if (actor.role !== 'gm' && hasSeenPlay(must(byId(game.characters, character)).sheet)) {
      return refuse('not-now', 'After your first roll or injury, only the GM can swap your dice.');
    }
    return null;
  },
  apply({ game }, input, context) {
    const character = must(byId(game.characters, input.character));
    const { dice } = character.sheet;
    const isRuling = hasSeenPlay(character.sheet) || context.actor.character !== character.id;
    const [left, right] = input.choices;
    const leftBase = dice[left].base;
    resizeDie(dice[left], { base: dice[right].base });
    resizeDie(dice[right], { base: leftBase });
    if (isRuling) {
      const spread = forEachChoice((each) => dice[each].base);
      context.post({ kind: 'tic.rearranged', who: mentionOf(character, context.actor), spread });
    }
    aimHealingCalls(game, context);
    return ticFacts.of('swap', { name: character.name });
  },
});

const steps = z.optional(between(0, MOST_STEPS));

/** The GM's override of a die or any of its modifiers. Setting `repeats` to 0 waives them. */
export const setDie = ticCommand({
  type: 'tic.setDie',
  by: 'gm',
  input: () => ({
    character: id,
    choice,
    base: z.optional(dieSize),
    growth: steps,
    repeats: steps,
    /** The place of an injury to take away, counted from the oldest. */
    removeInjury: z.optional(z.int().check(z.nonnegative())),
  }),
  guard({ game }, input, actor) {
    const missing = whyNotPlay(game.characters, input.character, actor);
    if (missing) return missing;
    const die = must(byId(game.characters, input.character)).sheet.dice[input.choice];
    const { base = die.base, growth = die.growth, repeats = die.repeats, removeInjury } = input;
    if (removeInjury !== undefined) {
      return die.injuries[removeInjury] ? null : refuse('stale', 'That injury is already gone.');
    }
    const unchanged = base === die.base && growth === die.growth && repeats === die.repeats;
    return unchanged ? refuse('stale', 'The die is already like that.') : null;
  },
  apply({ game }, input, context) {
    const character = must(byId(game.characters, input.character));
    const die = character.sheet.dice[input.choice];
    const injuries = die.injuries.filter((_, place) => place !== input.removeInjury);
    setInjuries(die, injuries);
    resizeDie(die, input);
    die.repeats = input.repeats ?? die.repeats;
    postDieRuling(character, input.choice, context);
    aimHealingCalls(game, context);
    return ticFacts.of('die-ruling', { name: character.name, choice: input.choice });
  },
});
