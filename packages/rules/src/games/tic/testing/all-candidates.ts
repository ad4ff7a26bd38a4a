import {
  CALL_KINDS,
  CHOICES,
  DIE_SIZES,
  NPC_TAGS,
  recentRolls,
  type Actor,
  type Call,
  type Command,
  type RoomView,
} from '../../../index.ts';
import { debtCandidates } from '../../../testing/debt-candidates.ts';
import { peopleCandidates } from '../../../testing/people-candidates.ts';
import type { Random } from '../../../testing/random.ts';
import { Chance, ticCandidates } from './candidates.ts';

function someOpponent({ game }: RoomView, chance: Chance): string | null {
  const opponents = [...game.characters.slice(0, 1), ...game.tic.npcs];
  return chance.pick([null, ...opponents.map(({ id }) => id)]);
}

function changesTo(view: RoomView, { id: call }: Call, chance: Chance): Command[] {
  const cast = view.game.characters.map(({ id }) => id);
  const sides = chance.oneIn(3)
    ? { kind: chance.pick(CALL_KINDS), characters: chance.some(cast, 3) }
    : { opponent: someOpponent(view, chance) };
  return [
    { type: 'tic.amend', call, ...sides },
    { type: 'tic.rollStakes', call, stakes: chance.pick(DIE_SIZES), ...sides },
    ...chance.some<Command>([{ type: 'tic.withdraw', call, returnsCommitment: true }], 3),
  ];
}

function secondThoughts(view: RoomView, chance: Chance): Command[] {
  const { tic, characters } = view.game;
  return [
    { type: 'tic.setStakes', opponent: someOpponent(view, chance) },
    ...tic.calls.flatMap((call) => changesTo(view, call, chance)),
    ...tic.npcs.slice(0, 2).map(({ id: npc }): Command => {
      return { type: 'tic.editNpc', npc, broken: {}, tags: chance.some(NPC_TAGS, 5) };
    }),
    ...recentRolls(tic).flatMap(({ id: roll, defeats }) =>
      defeats.map(({ who }): Command => ({ type: 'tic.liftDefeat', roll, loser: who.id })),
    ),
    ...characters.map(({ id: character }): Command => ({
      type: 'tic.returnCommitment',
      character,
    })),
  ];
}

const INTENTS = ['', 'to turn the Cardinal', 'Bar the door!'];

/** Players who start, the GM's answers to them, and words before the dice. */
function startsAndWords({ game }: RoomView, actor: Actor, chance: Chance): Command[] {
  const character = actor.character ?? game.characters[0]?.id;
  if (!character) return [];
  const intent = chance.pick(INTENTS);
  const waiting = game.tic.proposals.map(({ id }) => id);
  const proposals = chance.some(waiting, 2);
  return [
    { type: 'tic.declare', character, choice: chance.pick(CHOICES), intent },
    { type: 'tic.intend', character, intent },
    ...proposals.flatMap((proposal): Command[] => [
      { type: 'tic.call', kind: chance.pick(CALL_KINDS), proposals },
      { type: 'tic.sayYes', proposals },
      { type: chance.pick(['tic.lower', 'tic.notNow'] as const), proposal },
    ]),
  ];
}

/**
 * Every kind of move in TIC. `ticCandidates` is the benchmark's fixed workload, which release 1's
 * server must accept too, so the moves that came later are added here.
 */
export function allTicCandidates(view: RoomView, actor: Actor, random: Random): Command[] {
  const chance = new Chance(random);
  const added = actor.role === 'gm' ? chance.some(secondThoughts(view, chance), 10) : [];
  const spoken = chance.some(startsAndWords(view, actor, chance), 4);
  return [
    ...ticCandidates(view, actor, random),
    ...added,
    ...spoken,
    ...debtCandidates(view, actor, random),
    ...peopleCandidates(view, actor, random),
  ];
}
