import type { Actor } from '../../core/actor.ts';
import { mentionOf, whyNotPlay, type Mention } from '../../core/cast.ts';
import { byId } from '../../core/lists.ts';
import type { Refusal } from '../../core/refusal.ts';
import type { TableContext } from '../scope.ts';
import type { RoomState } from '../state.ts';
import type { RoomView } from '../view.ts';
import { isInRoster, storedPlanOf } from './roster.ts';
import { isOnStage } from './staging.ts';

/** The roster's item for an NPC who would speak from off stage. */
export function speakerInRoster({ game, gm }: RoomView, speaker: string | undefined): string[] {
  if (!gm || !speaker || isOnStage(game, speaker)) return [];
  return isInRoster(gm.prep, speaker) ? [speaker] : [];
}

/** A player speaks as their character, and a GM as any character or NPC. */
export function whyNotSpeakAs(view: RoomView, speaker: string, actor: Actor): Refusal | null {
  const { game, gm } = view;
  if (gm && (isOnStage(game, speaker) || isInRoster(gm.prep, speaker))) return null;
  return whyNotPlay(game.characters, speaker, actor);
}

/** Who a message is from. An NPC's portrait goes with it, and is shown from then on. */
export function voiceOf(
  { game }: RoomState,
  speaker: string,
  context: TableContext,
): { speaker: Mention; portrait?: string } {
  const character = byId(game.characters, speaker);
  if (character) return { speaker: mentionOf(character, context.actor) };

  const card = byId(game.tic.npcs, speaker);
  const { name, portrait } = card?.present ? card : storedPlanOf(speaker, context);
  if (!portrait) return { speaker: { id: speaker, name } };
  context.effect({ kind: 'reveal-image', image: portrait });
  return { speaker: { id: speaker, name }, portrait };
}
