import { LARGEST_DIE, stepDie } from '../../../dice/sizes.ts';
import { CHOICES, type Choice } from '../choices.ts';
import type { TicState } from '../state.ts';
import type { AutomaticStep } from './state.ts';

type Escalation = Extract<AutomaticStep, { kind: 'escalation' }>;

const KEYS_KEPT = 50;

function stepChoiceStakes({ choiceStakes }: TicState, choices: Choice[], steps: number): void {
  for (const choice of choices) {
    const size = choiceStakes[choice];
    if (size) choiceStakes[choice] = stepDie(size, steps);
  }
}

/** Raises the standing and per-Choice dice for the next call, unless `key` has done so before. */
export function escalate(tic: TicState, key: string | null): Escalation | null {
  if (key !== null) {
    if (tic.escalated.includes(key)) return null;
    tic.escalated = [...tic.escalated, key].slice(-KEYS_KEPT);
  }
  const from = tic.stakes;
  const raised = CHOICES.filter(
    (choice) => (tic.choiceStakes[choice] ?? LARGEST_DIE) < LARGEST_DIE,
  );
  tic.stakes = stepDie(from, 1);
  stepChoiceStakes(tic, raised, 1);
  tic.atCeiling = from === LARGEST_DIE;
  return { kind: 'escalation', from, to: tic.stakes, raised };
}

export function reverseEscalation(tic: TicState, step: Escalation, key: string | null): void {
  if (step.from !== step.to) tic.stakes = stepDie(tic.stakes, -1);
  stepChoiceStakes(tic, step.raised, -1);
  tic.escalated = tic.escalated.filter((other) => other !== key);
  tic.atCeiling = false;
}
