import * as z from 'zod/mini';
import { mentionOf } from '../../core/cast.ts';
import { replaces, whenUnseen } from '../../core/edits.ts';
import { id, wholeNumber } from '../../core/fields.ts';
import { byId, must } from '../../core/lists.ts';
import { refuse } from '../../core/refusal.ts';
import { MOST_PIPS, totalPips, withTotal } from './dice.ts';
import { pipsFacts } from './facts.ts';
import { characterName, whyNotScene } from './guards.ts';
import { inTurnOrder, pipHandOf } from './hands.ts';
import { mentionCharacter } from './mentions.ts';
import { pipsCommand, tableOf } from './scope.ts';
import { DANGER_LEVELS, PASSING_RULES, TURN_ORDERS } from './terms.ts';
import { pipTurnOf } from './turns.ts';

export const setPips = pipsCommand({
  type: 'pips.setPips',
  by: 'gm',
  input: () => ({
    scene: id,
    character: id,
    pips: wholeNumber(
      0,
      MOST_PIPS,
      `Two dice show a whole number of pips, from 0 to ${MOST_PIPS}.`,
    ),
  }),
  guard({ game }, { scene, character, pips }) {
    const stale = whyNotScene(game, scene);
    if (stale) return stale;
    const showing = pipHandOf(game, character)?.pips;
    const name = characterName(game, character);
    if (!showing) return refuse('not-now', `${name} has no pips yet.`);
    return totalPips(showing) === pips ? refuse('stale', `${name} already has that many.`) : null;
  },
  apply(room, { character, pips: total }, context) {
    const { game } = room;
    const hand = must(pipHandOf(game, character));
    const from = totalPips(must(hand.pips));
    hand.pips = withTotal(must(hand.pips), total);
    // Taking the turn back must return its cost, and not undo this ruling.
    const turn = pipTurnOf(game, character);
    if (turn) turn.pipsBefore = withTotal(hand.pips, total + totalPips(turn.pipsBefore) - from);

    const who = mentionCharacter(game, character);
    context.post({ kind: 'pips.pips-set', who, from, pips: hand.pips });
    return pipsFacts.of('pips-ruling', { name: who.name });
  },
});

export const setDangerLevel = pipsCommand({
  type: 'pips.setDangerLevel',
  by: 'gm',
  input: () => ({ scene: id, dangerLevel: z.literal(DANGER_LEVELS) }),
  guard: ({ game }, { scene }) => whyNotScene(game, scene),
  apply({ game }, { dangerLevel }, context) {
    const scene = must(game.pips.scene);
    if (scene.dangerLevel === dangerLevel) return null;
    scene.dangerLevel = dangerLevel;
    context.post({ kind: 'pips.level-set', dangerLevel, fromNextRound: scene.round !== null });
    return pipsFacts.of('level');
  },
});

export const setTimeframe = pipsCommand({
  type: 'pips.setTimeframe',
  by: 'gm',
  whilePaused: true,
  input: (fields) => ({ scene: id, timeframe: fields.optionalLabel('A timeframe'), replaces }),
  guard: ({ game }, input) =>
    whyNotScene(game, input.scene) ?? whenUnseen({ timeframe: game.pips.scene?.timeframe }, input),
  apply({ game }, { timeframe }, context) {
    const scene = must(game.pips.scene);
    if (scene.timeframe === timeframe) return null;
    scene.timeframe = timeframe;
    context.post({ kind: 'pips.timeframe-set', timeframe });
    return pipsFacts.of('timeframe');
  },
});

/** The order lasts from scene to scene, as seats at a table do. */
export const setOrder = pipsCommand({
  type: 'pips.setOrder',
  by: 'gm',
  input: (fields) => ({ order: fields.characters }),
  guard({ game }, { order }) {
    if (new Set(order).size < order.length) {
      return refuse('invalid', 'The order names a character twice.');
    }
    if (order.every((character) => byId(game.characters, character))) return null;
    return refuse('stale', 'The order names a character who is no longer in the cast.');
  },
  apply(room, input, context) {
    room.game.pips.order = input.order;
    const order = inTurnOrder(tableOf(room)).map((character) => mentionOf(character));
    context.post({ kind: 'pips.order-set', order });
    return pipsFacts.of('order');
  },
});

export const setOptions = pipsCommand({
  type: 'pips.setOptions',
  by: 'gm',
  input: () => ({
    order: z.optional(z.enum(TURN_ORDERS)),
    passing: z.optional(z.enum(PASSING_RULES)),
  }),
  apply({ game }, input, context) {
    const before = game.pips.options;
    const { order = before.order, passing = before.passing } = input;
    if (order === before.order && passing === before.passing) return null;
    game.pips.options = { order, passing };
    context.post({ kind: 'pips.options-set', options: game.pips.options });
    return pipsFacts.of('options');
  },
});
