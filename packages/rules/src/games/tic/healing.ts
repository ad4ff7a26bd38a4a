import * as z from 'zod/mini';
import { isGone, mentionOf, whyNotPlay } from '../../core/cast.ts';
import { id, wholeNumber } from '../../core/fields.ts';
import { byId, must } from '../../core/lists.ts';
import { countOf } from '../../core/phrases.ts';
import { refuse, whenFull, type Refusal } from '../../core/refusal.ts';
import { dieSize } from '../../dice/sizes.ts';
import { newAttempt } from './calls/attempts.ts';
import { newCall, rollStakesOf, whyNotCallAgain } from './calls/call.ts';
import { CHOICES } from './choices.ts';
import { ticFacts } from './facts.ts';
import { choice } from './inputs.ts';
import { ticCommand, type TicCharacter } from './scope.ts';
import { standingDie } from './sheets/dice.ts';
import { choicesToHeal, needsHealing, restFor, sizeHealing } from './sheets/recovery.ts';

export const MOST_DAYS = 365;

const dayCount = wholeNumber(
  1,
  MOST_DAYS,
  `Count the days in whole numbers, from 1 to ${MOST_DAYS}.`,
);

function whyNotTryToHeal(character: TicCharacter): Refusal | null {
  const { name, sheet } = character;
  if (isGone(character)) return refuse('not-now', `${name} is past healing.`);
  if (choicesToHeal(sheet).length === 0) return refuse('not-now', `${name} has nothing to heal.`);
  if (sheet.healing.forcedRest > 0) {
    return refuse(
      'not-now',
      `${name} must first rest ${countOf(sheet.healing.forcedRest, 'day')}.`,
    );
  }
  if (sheet.healing.barred) return refuse('not-now', `${name} fumbled, and must wait a day.`);
  return null;
}

/** Calls for a Patience roll to heal, against the character's own healing Stakes. */
export const callHealing = ticCommand({
  type: 'tic.callHealing',
  by: 'gm',
  input: () => ({ character: id, stakes: z.optional(dieSize) }),
  rolls: true,
  guard: ({ game, limits }, { character }, actor) =>
    whyNotPlay(game.characters, character, actor) ??
    whyNotTryToHeal(must(byId(game.characters, character))) ??
    whyNotCallAgain(game, [character]) ??
    whenFull(game.tic.calls.length, limits.listItems, 'open calls'),
  apply({ game }, input, context) {
    const { id: character, name, sheet } = must(byId(game.characters, input.character));
    if (input.stakes) sizeHealing(sheet, input.stakes);
    const call = newCall(context.newId('k'), {
      healing: true,
      characters: [character],
      stakes: sheet.healing.stakes,
      closed: CHOICES.filter((each) => each !== 'patience'),
    });
    call.attempts.push(newAttempt(game, call, { character, byGm: false }, 'patience'));
    game.tic.calls.push(call);
    rollStakesOf(game, call, context);
    context.created(call.id);
    return ticFacts.of('healing-stakes', { name });
  },
});

export const passDays = ticCommand({
  type: 'tic.passDays',
  by: 'gm',
  input: () => ({ day: z.int(), days: z._default(dayCount, 1) }),
  guard: ({ game }, { day }) =>
    day === game.tic.day ? null : refuse('stale', 'That day has already passed.'),
  apply({ game }, { days }, context) {
    const resting = game.characters.filter((character) => !isGone(character));
    const healed = resting.flatMap((character) => {
      const { sheet } = character;
      return restFor(sheet, days).map((each) => ({
        who: mentionOf(character),
        choice: each,
        to: standingDie(sheet.dice[each]),
      }));
    });
    game.tic.day += days;
    game.tic.spotlight = null;
    game.tic.calls = game.tic.calls.filter((call) => !call.healing);
    context.post({ kind: 'tic.days', days, healed });
    return ticFacts.of('days', { days });
  },
});

/** Sets how many more days the next step of a Choice takes. */
export const setHealingTime = ticCommand({
  type: 'tic.setHealingTime',
  by: 'gm',
  input: () => ({ character: id, choice, days: dayCount }),
  guard({ game }, input) {
    const die = byId(game.characters, input.character)?.sheet.dice[input.choice];
    return die && needsHealing(die) ? null : refuse('stale', 'That Choice has nothing to heal.');
  },
  apply({ game }, input, context) {
    const character = must(byId(game.characters, input.character));
    const { recovery } = character.sheet.dice[input.choice];
    recovery.daysNeeded = recovery.daysRested + input.days;
    const who = mentionOf(character);
    context.post({ kind: 'tic.healing-time', who, choice: input.choice, days: input.days });
    return ticFacts.of('healing-time', { name: character.name, choice: input.choice });
  },
});

/** Lets a character try again as if rested: no forced rest, no bar and no repeats. */
export const liftRest = ticCommand({
  type: 'tic.liftRest',
  by: 'gm',
  input: () => ({ character: id }),
  guard({ game }, input) {
    const healing = byId(game.characters, input.character)?.sheet.healing;
    const held = healing && (healing.forcedRest > 0 || healing.barred || healing.repeats > 0);
    return held ? null : refuse('stale', 'That character does not have to rest.');
  },
  apply({ game }, input, context) {
    const character = must(byId(game.characters, input.character));
    Object.assign(character.sheet.healing, { forcedRest: 0, barred: false, repeats: 0 });
    context.post({ kind: 'tic.rest-lifted', who: mentionOf(character) });
    return ticFacts.of('rest-ruling', { name: character.name });
  },
});
