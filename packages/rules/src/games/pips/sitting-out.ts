import * as z from 'zod/mini';
import { whyNotPlay } from '../../core/cast.ts';
import { id } from '../../core/fields.ts';
import { must } from '../../core/lists.ts';
import { refuse } from '../../core/refusal.ts';
import { pipsFacts } from './facts.ts';
import { characterName, whyNotScene } from './guards.ts';
import { pipHandOf, sitsOut } from './hands.ts';
import { mentionCharacter } from './mentions.ts';
import { pipsCommand } from './scope.ts';

/** For a player who has left the table: nobody waits for them, and their dice stay as they are. */
export const sitOut = pipsCommand({
  type: 'pips.sitOut',
  by: 'seat',
  input: () => ({ scene: id, character: id, out: z._default(z.boolean(), true) }),
  guard({ game }, { scene, character, out }, actor) {
    const barred = whyNotScene(game, scene) ?? whyNotPlay(game.characters, character, actor);
    if (barred || sitsOut(game, character) !== out) return barred;
    const name = characterName(game, character);
    return refuse('stale', `${name} is already ${out ? 'sitting out' : 'in the scene'}.`);
  },
  apply(room, { character, out }, context) {
    const { game } = room;
    const scene = must(game.pips.scene);
    const who = mentionCharacter(game, character, context.actor);
    context.post({ kind: 'pips.sat-out', who, out });

    if (out) {
      scene.sittingOut.push(character);
      return pipsFacts.of('sitting-out', { name: who.name });
    }
    scene.sittingOut = scene.sittingOut.filter((other) => other !== character);
    const hand = pipHandOf(game, character);
    if (hand && scene.round) hand.firstRound = scene.round.number + 1;
    return pipsFacts.of('return', { name: who.name });
  },
});
