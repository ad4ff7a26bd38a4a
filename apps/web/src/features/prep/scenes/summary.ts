import { countOf, inlineNpcs, type CastScene } from '@open-stakes/rules';

/** "TIC · Stakes d8 · 3 NPCs". */
export function summaryOf(scene: CastScene): string {
  const { game, stakes, dangerLevel, dangers } = scene.plan;
  const npcs = [...inlineNpcs(scene), ...(scene.cast ?? [])];
  const parts = game === 'tic' ? ['TIC', `Stakes d${stakes}`] : ['Pips', `DL ${dangerLevel}`];
  if (game === 'pips' && dangers.length > 0) parts.push(countOf(dangers.length, 'danger'));
  if (npcs.length > 0) parts.push(countOf(npcs.length, 'NPC'));
  // A line may break only between the parts.
  return parts.map((part) => part.replaceAll(' ', '\u00a0')).join(' · ');
}
