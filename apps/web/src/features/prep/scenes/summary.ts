import { countOf, type ScenePlan } from '@open-stakes/rules';

/** "TIC · Stakes d8 · 3 NPCs". */
export function summaryOf({ game, stakes, npcs, dangerLevel, dangers }: ScenePlan): string {
  const parts = game === 'tic' ? ['TIC', `Stakes d${stakes}`] : ['Pips', `DL ${dangerLevel}`];
  if (game === 'pips' && dangers.length > 0) parts.push(countOf(dangers.length, 'danger'));
  if (npcs.length > 0) parts.push(countOf(npcs.length, 'NPC'));
  return parts.join(' · ');
}
