import { rulingBy, type GmCredit } from '../../../core/actor.ts';
import { mention, type Mention } from '../../../core/cast.ts';
import { words, type Words } from '../../../core/entry.ts';
import { CHOICE_NAMES, type Choice } from '../choices.ts';
import { choice } from '../inputs.ts';

// The fields and phrases that the game's entries share.

export const who = mention;
export const chooser = { who, choice };

export function dieName({ who, choice }: { who: Mention; choice: Choice }): string {
  return `${who.name}'s ${CHOICE_NAMES[choice]}`;
}

export function ruling(gm: GmCredit, what: string, ...details: string[]): Words {
  return words(`${rulingBy(gm)}: ${what}`, ...details);
}
