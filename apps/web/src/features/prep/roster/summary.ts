import { CHOICE_NAMES, CHOICES, listOf, type NpcPlan } from '@open-stakes/rules';

/** "Words to d4 and Chaos to d6". */
export function tellBroken({ broken }: NpcPlan): string {
  const choices = CHOICES.filter((choice) => broken[choice]);
  return listOf(choices.map((choice) => `${CHOICE_NAMES[choice]} to d${broken[choice]}`));
}

/** "Stakes d10 · Broken: Words to d4". */
export function summaryOfNpc(plan: NpcPlan): string {
  const broken = tellBroken(plan);
  const parts = [plan.stakes && `Stakes d${plan.stakes}`, broken && `Broken: ${broken}`];
  return [...parts, plan.dead && 'Dead'].filter(Boolean).join(' · ');
}
