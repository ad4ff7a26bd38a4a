// A roll's feed entry is never rewritten. These read it together with the rulings beside it.
import type { TicEntryOf } from '../entries/index.ts';
import { outcomeOf, type Outcome } from '../outcome.ts';
import type { AutomaticStep, RollReport } from './state.ts';

export type Ruling = TicEntryOf<'tic.overruled' | 'tic.reversed'>;

/** Whether a step stands or falls with the roll's outcome. */
export function followsOutcome({ kind }: AutomaticStep): boolean {
  return kind !== 'assists' && kind !== 'repetition';
}

/** What the helpers add to the face: nothing once the GM has ruled "No help". */
export function helpIn({ helpers, steps }: Pick<RollReport, 'helpers' | 'steps'>): number {
  return steps.some(({ kind }) => kind === 'assists') ? helpers.length : 0;
}

/** What the faces give with the help that counts, whatever outcome the GM has ruled. */
export function outcomeByDice(roll: RollReport): Outcome {
  return outcomeOf(roll.dice[0], helpIn(roll), roll.against.face);
}

function isRuling(body: { kind: string }): body is Ruling {
  return body.kind === 'tic.overruled' || body.kind === 'tic.reversed';
}

/** The rulings that have not been undone, oldest first, under the id of their roll's entry. */
export function rulingsByRoll(
  feed: readonly { body: { kind: string }; mark?: string | undefined }[],
): Map<string, Ruling[]> {
  const rulings = new Map<string, Ruling[]>();
  for (const { body, mark } of feed) {
    if (!isRuling(body) || !body.roll || mark) continue;
    rulings.set(body.roll, [...(rulings.get(body.roll) ?? []), body]);
  }
  return rulings;
}

function withRuling(roll: RollReport, ruling: Ruling): RollReport {
  if (ruling.kind === 'tic.reversed') {
    return { ...roll, steps: roll.steps.filter(({ kind }) => kind !== ruling.step.kind) };
  }
  const kept = roll.steps.filter((step) => !followsOutcome(step));
  return { ...roll, outcome: ruling.outcome, steps: [...kept, ...ruling.steps] };
}

/** The true faces, with the outcome and the steps that stand after the GM's rulings. */
export function rollAsRuled(rolled: RollReport, rulings: readonly Ruling[] = []): RollReport {
  return rulings.reduce(withRuling, rolled);
}
