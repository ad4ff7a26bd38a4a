// What the stage reads off a moment in order to lay itself out.
import type { Choice, Moment } from '@open-stakes/rules';

/** The Choice of a Total Commitment that is declared, in the air or just landed. */
export function commitmentIn(moment: Moment): Choice | null {
  if (moment.kind !== 'roll' && moment.kind !== 'calls') return null;
  const declared = moment.kind === 'calls' ? moment.calls.flatMap((each) => each.declarations) : [];
  const deeds = [moment.roll?.report, ...declared.map(({ attempt }) => attempt)];
  return deeds.find((deed) => deed?.committed)?.choice ?? null;
}

/** Whether the story has the stage to itself. */
export function isQuiet({ kind, pips }: Moment): boolean {
  return (kind === 'scene' || kind === 'free-play') && (pips?.phase ?? 'questions') === 'questions';
}

/** Whether nothing on the stage waits for anyone, so that an entrance comes first. */
export function isSettled(moment: Moment): boolean {
  return isQuiet(moment) || (moment.kind === 'roll' && !moment.pips);
}

/** "d10", or "d10=7" once it is rolled. */
export function stakesIn(moment: Moment): string | undefined {
  const stakes = moment.kind === 'roll' ? moment.roll.stakes : moment.stakes;
  if (!stakes) return undefined;
  const rolled = stakes.dice.map(({ sides, face }) => `d${sides}=${face}`);
  return rolled.join(' ') || `d${stakes.stakes}`;
}
