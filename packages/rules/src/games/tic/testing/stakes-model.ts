/** What the table has been told, in the terms of the written ruling on escalation. */
export type Told =
  | { faced: string | null }
  /** By this roll the opponent fell, or got up again after all. */
  | { fell: string }
  | { rose: string }
  | { picked: number }
  | { npc: string; die: number }
  | { roll: string; group: string; fails: boolean }
  | { excused: string };

/**
 * The standing Stakes die, worked out from all that has happened in a scene. It shares no code with
 * the rules, so that the two can be compared.
 */
export function modelStakes(history: readonly Told[]): number {
  let sceneDie = 8;
  let opponent: string | null = null;
  let pickedForThem = false;
  const cards = new Map<string | null, number>();
  const failures = new Map<string, string>();
  const fights = new Map<string, [string | null, boolean]>();
  const excused = new Set<string>();
  const overtaken = new Set<string>();

  const standing = () =>
    [...failures].filter(([roll, group]) => !excused.has(roll) && !overtaken.has(group));

  for (const told of history) {
    if ('faced' in told) {
      pickedForThem &&= told.faced === opponent;
      opponent = told.faced;
    } else if ('fell' in told) {
      fights.set(told.fell, [opponent, pickedForThem]);
    } else if ('rose' in told) {
      [opponent, pickedForThem] = fights.get(told.rose) ?? [null, false];
    } else if ('picked' in told) {
      sceneDie = told.picked;
      pickedForThem = true;
      for (const [, group] of standing()) overtaken.add(group);
    } else if ('npc' in told) {
      if (told.npc === opponent && told.die !== cards.get(opponent)) pickedForThem = false;
      cards.set(told.npc, told.die);
    } else if ('excused' in told) {
      const sharing = standing().filter(([, group]) => group === failures.get(told.excused));
      for (const [roll] of sharing) excused.add(roll);
    } else if (told.fails) failures.set(told.roll, told.group);
    else failures.delete(told.roll);
  }

  const base = pickedForThem ? sceneDie : (cards.get(opponent) ?? sceneDie);
  const steps = new Set(standing().map(([, group]) => group)).size;
  return Math.min(base + 2 * steps, 12);
}
