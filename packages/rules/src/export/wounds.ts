import { mentionOf, type Mention } from '../core/cast.ts';
import { CHOICE_NAMES, CHOICES } from '../games/tic/choices.ts';
import { isBroken, standingDie } from '../games/tic/sheets/dice.ts';
import type { Character } from '../table/cast.ts';
import type { PublicGame } from '../table/state.ts';

function woundsOf({ tags, sheet }: Character): string[] {
  const hurt = CHOICES.filter((choice) => sheet.dice[choice].injuries.length > 0).map((choice) => {
    const die = sheet.dice[choice];
    return `${CHOICE_NAMES[choice]} ${isBroken(die) ? 'is Broken' : `down to d${standingDie(die)}`}`;
  });
  return [...tags.map((tag) => tag.charAt(0).toUpperCase() + tag.slice(1)), ...hurt];
}

/** Those of the cast who are hurt or out of the action, each with a few words on how. */
export function woundsIn({ characters }: PublicGame): { character: Mention; wounds: string[] }[] {
  return characters
    .filter(({ retired }) => !retired)
    .map((character) => ({ character: mentionOf(character), wounds: woundsOf(character) }))
    .filter(({ wounds }) => wounds.length > 0);
}
