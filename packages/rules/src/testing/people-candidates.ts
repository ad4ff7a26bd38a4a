import {
  blankNpc,
  DIE_SIZES,
  rosterOf,
  type Actor,
  type Command,
  type RoomView,
} from '../index.ts';
import { Chance } from '../games/tic/testing/candidates.ts';
import type { Random } from './random.ts';

const NAMES = ['The Cardinal', 'Zanni', 'A masked widow'];

function rosterMoves({ game, gm }: RoomView, chance: Chance): Command[] {
  if (!gm) return [];
  const name = chance.pick(NAMES);
  const plan = {
    ...blankNpc(name),
    line: 'Never blinks',
    stakes: chance.pick([null, ...DIE_SIZES]),
  };
  const roster = rosterOf(gm.prep);
  if (roster.length === 0) return [{ type: 'prep.saveNpc', plan }];

  const { id: npc } = chance.pick(roster);
  const cast = [{ npc, name, hidden: chance.oneIn(2) }];
  const opening: Command[] = [{ type: 'scene.start', plan: { game: 'tic' }, cast }];
  return [
    { type: 'prep.saveNpc', plan, ...(chance.oneIn(2) ? { item: npc } : {}) },
    { type: 'prep.delete', item: npc },
    { type: 'npc.enter', npc },
    { type: 'npc.leave', npc },
    { type: 'talk.speak', character: npc, text: 'Good evening.' },
    ...(game.scene ? [] : opening),
  ];
}

/** Now and then, a move that says who a character is, or that keeps or stages the roster. */
export function peopleCandidates(view: RoomView, actor: Actor, random: Random): Command[] {
  const chance = new Chance(random);
  const { character } = actor;
  const described: Command[] = character
    ? [{ type: 'cast.describe', character, goal: chance.pick(NAMES), belongings: ['A fan'] }]
    : [];
  return chance.some([...described, ...rosterMoves(view, chance)], 12);
}
