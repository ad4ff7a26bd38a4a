import {
  byId,
  countOf,
  inlineNpcs,
  listOf,
  npcsReadBy,
  type CastScene,
  type Library,
  type RoomView,
} from '@open-stakes/rules';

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

/** Those of the roster whom a scene brings. */
export function npcsOf({ gm }: RoomView, scene: CastScene): string[] {
  return gm ? npcsReadBy(gm.prep, scene) : [];
}

/** "Old Marrow is dead", since a scene may be older than the death. Null if all of them live. */
export function tellDead(ids: string[], npcs: Library['npcs'] = []): string | null {
  const dead = ids.flatMap((id) => byId(npcs, id)?.plan ?? []).filter((plan) => plan.dead);
  if (dead.length === 0) return null;
  return `${listOf(dead.map(({ name }) => name))} ${dead.length > 1 ? 'are' : 'is'} dead`;
}
