import { whyNotPlay } from '../../core/cast.ts';
import { id } from '../../core/fields.ts';
import { must } from '../../core/lists.ts';
import { refuse, type Refusal } from '../../core/refusal.ts';
import { PIP_DIE_SIDES, pipsByDeducting } from './dice.ts';
import { pipsFacts } from './facts.ts';
import { characterName, whyNotChoosing, whyNotInScene, whyNotScene } from './guards.ts';
import { anyPipLeft, isDeserted, pipHandOf } from './hands.ts';
import { mentionCharacter } from './mentions.ts';
import { openRound } from './rounds.ts';
import { pipsCommand, type PipsContext, type PipsGame, type PipsRoom } from './scope.ts';
import type { PipHand } from './state.ts';
import { pipRoundOf } from './turns.ts';

/** Opens the first round, unless everyone is at 0 and has not yet had a second chance to bargain. */
export function beginOrInviteAgain(room: PipsRoom, context: PipsContext): void {
  const scene = must(room.game.pips.scene);
  if (anyPipLeft(room.game) || scene.invitedAgain) {
    openRound(room, context);
    return;
  }
  scene.invitedAgain = true;
  for (const hand of scene.hands) {
    if (hand.pips?.length === 0) hand.pips = null;
  }
  context.post({ kind: 'pips.invited-again' });
}

/** Ends a player's choice. Once a round is under way, they enter at the next. */
export function dealPips(game: PipsGame, hand: PipHand, pips: number[]): void {
  hand.pips = pips;
  hand.offer = null;
  hand.declined = false;
  hand.firstRound = (pipRoundOf(game)?.number ?? 0) + 1;
}

function whyNotRoll(game: PipsGame, character: string): Refusal | null {
  if (game.pips.scene?.phase === 'questions') {
    return refuse('not-now', 'The GM has not called the roll yet.');
  }
  if (pipHandOf(game, character)) {
    return refuse('not-now', `${characterName(game, character)} has rolled for this scene.`);
  }
  return whyNotInScene(game, character);
}

export const callRoll = pipsCommand({
  type: 'pips.callRoll',
  by: 'gm',
  input: () => ({ scene: id }),
  guard({ game }, { scene }) {
    const stale = whyNotScene(game, scene);
    if (stale || game.pips.scene?.phase === 'questions') return stale;
    return refuse('not-now', 'The roll has already been called.');
  },
  apply({ game }, _input, context) {
    must(game.pips.scene).phase = 'rolling';
    context.post({ kind: 'pips.roll-called' });
    return pipsFacts.of('roll-call');
  },
});

export const roll = pipsCommand({
  type: 'pips.roll',
  by: 'seat',
  input: () => ({ scene: id, character: id }),
  rolls: true,
  guard: ({ game }, { scene, character }, actor) =>
    whyNotScene(game, scene) ??
    whyNotPlay(game.characters, character, actor) ??
    whyNotRoll(game, character),
  apply({ game }, { character }, context) {
    const white = [context.roll(PIP_DIE_SIDES), context.roll(PIP_DIE_SIDES)];
    const red = context.roll(PIP_DIE_SIDES);
    must(game.pips.scene).hands.push({
      character,
      roll: { white: white.map(({ face }) => face), red: red.face },
      pips: null,
      offer: null,
      declined: false,
      firstRound: 1,
    });
    const who = mentionCharacter(game, character, context.actor);
    context.post({ kind: 'pips.rolled', who, dice: [...white, red] });
    return pipsFacts.of('roll', { name: who.name });
  },
});

export const deduct = pipsCommand({
  type: 'pips.deduct',
  by: 'seat',
  input: () => ({ scene: id, character: id }),
  guard: ({ game }, { scene, character }, actor) =>
    whyNotScene(game, scene) ??
    whyNotPlay(game.characters, character, actor) ??
    whyNotChoosing(game, character),
  apply(room, { character }, context) {
    const hand = must(pipHandOf(room.game, character));
    const pips = pipsByDeducting(hand.roll);
    dealPips(room.game, hand, pips);
    const who = mentionCharacter(room.game, character, context.actor);
    context.post({ kind: 'pips.deducted', who, pips });
    return pipsFacts.of('deduction', { name: who.name });
  },
});

/** The first round opens by itself when all have chosen. This is for when someone is away. */
export const begin = pipsCommand({
  type: 'pips.begin',
  by: 'gm',
  input: () => ({ scene: id }),
  guard(view, input) {
    const { game } = view;
    const stale = whyNotScene(game, input.scene);
    if (stale) return stale;
    const scene = must(game.pips.scene);
    if (scene.round) return refuse('not-now', 'The first round has already begun.');
    if (scene.invitedAgain || scene.hands.some((hand) => hand.pips)) return null;
    if (isDeserted(view)) {
      return refuse('not-now', 'Nobody is in the scene. Bring someone in first.');
    }
    return refuse('not-now', 'At least one character needs their pips first.');
  },
  apply(room, _input, context) {
    beginOrInviteAgain(room, context);
    return pipsFacts.of('beginning');
  },
});
