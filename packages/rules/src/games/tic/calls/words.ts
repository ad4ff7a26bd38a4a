import type { Words } from '../../../core/entry.ts';
import { listOf } from '../../../core/phrases.ts';
import type { RolledDie } from '../../../dice/sizes.ts';
import { CHOICE_NAMES } from '../choices.ts';
import { STAKES_NAMES, stakesDieFor } from '../stakes.ts';
import { openChoices } from './call.ts';
import type { Announcement } from './state.ts';

export function tellDice(dice: readonly RolledDie[]): string {
  return listOf(dice.map(({ sides, face }) => `${face} on the d${sides}`));
}

function tellWhoIsCalled({ callKind, called, healing }: Announcement): string | false {
  const names = listOf(called.map(({ name }) => name));
  if (healing) return `${names} may roll Patience to heal.`;
  if (callKind === 'each') return `Each rolls: ${names}.`;
  if (callKind === 'all') return `All declare: ${names}.`;
  return called.length > 0 && `For ${names}.`;
}

export function tellTerms(call: Announcement): string[] {
  const ownDice = openChoices(call)
    .filter((choice) => stakesDieFor(call, choice) !== call.stakes)
    .map((choice) => `${CHOICE_NAMES[choice]} faces the d${stakesDieFor(call, choice)}`);
  const closed = call.healing ? [] : call.closed.map((choice) => CHOICE_NAMES[choice]);
  return [
    call.reason !== '' && call.reason,
    tellWhoIsCalled(call),
    call.opponent && `Against ${call.opponent.name}.`,
    ownDice.length > 0 && `${listOf(ownDice)}.`,
    closed.length > 0 && `Closed: ${listOf(closed)}.`,
    call.fumble !== '' && `On a fumble: ${call.fumble}`,
    call.lethal && 'Lethal: a failure can mean death.',
    call.chaosStands && 'Chaos stands: it faces these Stakes as they are.',
  ].filter((line) => typeof line === 'string');
}

export function stakesWords(entry: Announcement & { dice: RolledDie[]; resized: boolean }): Words {
  const { stakes, dice, healing, resized } = entry;
  const subject = `${resized ? 'Resized' : 'The'} ${healing ? 'healing ' : ''}Stakes`;
  const [only] = dice;
  const headline =
    dice.length === 1 && only?.sides === stakes
      ? `${subject}, d${stakes} ${STAKES_NAMES[stakes]}, show ${only.face}`
      : `${subject} show ${tellDice(dice)}`;
  return { headline, details: tellTerms(entry) };
}
