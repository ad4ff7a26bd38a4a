import type { Actor } from '../../core/actor.ts';
import { mentionOf, type Mention } from '../../core/cast.ts';
import { byId, must } from '../../core/lists.ts';
import type { ThreatMention } from './entries/parts.ts';
import type { PipsGame } from './scope.ts';
import type { Danger, PipThreat } from './state.ts';

/** Give the actor when the character is the one who acts. */
export function mentionCharacter(game: PipsGame, character: string, actor?: Actor): Mention {
  return mentionOf(must(byId(game.characters, character)), actor);
}

export function mentionThreat(game: PipsGame, threat: PipThreat): ThreatMention {
  const danger = must(byId(must(game.pips.scene).dangers, threat.danger));
  const target = byId(game.characters, threat.target);
  return { danger: danger.name, source: danger.id, target: target ? mentionOf(target) : null };
}

/** A copy for an entry, which later changes to the danger leave as it is. */
export function cardOf({ progress, ...danger }: Danger): Danger {
  return progress ? { ...danger, progress: { ...progress } } : danger;
}
