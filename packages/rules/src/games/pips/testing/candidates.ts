import {
  ACTION_MARKS,
  BARGAIN_FATES,
  CHOICES,
  DANGER_LEVELS,
  knownDangers,
  MOST_PIPS,
  owedBargains,
  PASSING_RULES,
  SAMPLE_PIP_SCENES,
  THREAT_MARKS,
  TURN_ORDERS,
  type Actor,
  type Command,
  type PipRound,
  type PipScene,
  type RoomView,
} from '../../../index.ts';
import { pick, type Random } from '../../../testing/random.ts';

interface Situation {
  view: RoomView;
  /** The characters that the actor may play. */
  characters: string[];
  random: Random;
}

function sceneStart(random: Random): Command {
  const sample = pick(SAMPLE_PIP_SCENES, random);
  const dangers = sample.dangers.map((danger) => ({ ...danger, hidden: random() < 0.25 }));
  return { type: 'scene.start', plan: { ...sample, dangers } };
}

function openingMoves(
  { id: scene, hands }: PipScene,
  { characters, random }: Situation,
): Command[] {
  return [
    { type: 'pips.callRoll', scene },
    ...characters.flatMap((character): Command[] => [
      { type: 'pips.roll', scene, character },
      { type: 'pips.deduct', scene, character },
      { type: 'pips.offer', scene, character, stepDown: pick([null, ...CHOICES], random) },
    ]),
    ...hands.flatMap(({ offer }): Command[] =>
      offer ? [{ type: random() < 0.7 ? 'pips.accept' : 'pips.decline', offer: offer.id }] : [],
    ),
  ];
}

function roundMoves(current: PipRound, { view, characters, random }: Situation): Command[] {
  const { id: round, threats } = current;
  const anyThreat = () => pick([null, ...threats.map(({ id }) => id)], random);
  const anyTarget = () => pick([null, ...view.game.characters.map(({ id }) => id)], random);
  const danger = pick([null, ...knownDangers(view)], random)?.id;
  return [
    { type: 'pips.playersAct', round },
    { type: 'pips.nextRound', round },
    ...characters.map((character): Command =>
      random() < 0.85
        ? { type: 'pips.act', round, character, counters: anyThreat() }
        : { type: 'pips.pass', round, character },
    ),
    ...(danger ? [{ type: 'pips.threaten', round, danger, target: anyTarget() } as const] : []),
  ];
}

function secondThoughts(round: PipRound, { characters, random }: Situation): Command[] {
  return [
    ...characters.map((character): Command => ({ type: 'pips.skip', round: round.id, character })),
    ...round.turns.flatMap(({ id: turn }): Command[] => [
      { type: 'pips.takeBack', turn },
      { type: 'pips.markAction', turn, mark: pick([null, ...ACTION_MARKS], random) },
    ]),
    ...round.threats.map(({ id: threat }): Command => {
      return { type: 'pips.markThreat', threat, mark: pick([null, ...THREAT_MARKS], random) };
    }),
  ];
}

function rulings({ id: scene }: PipScene, { view, characters, random }: Situation): Command[] {
  const order = pick(TURN_ORDERS, random);
  return [
    { type: 'pips.begin', scene },
    { type: 'pips.tossCoin', scene },
    { type: 'pips.setDangerLevel', scene, dangerLevel: pick(DANGER_LEVELS, random) },
    { type: 'pips.setTimeframe', scene, timeframe: pick(['', 'An hour'], random) },
    { type: 'pips.setOptions', order, passing: pick(PASSING_RULES, random) },
    { type: 'pips.setOrder', order: characters.filter(() => random() < 0.5).reverse() },
    { type: 'pips.addDanger', scene, name: 'A stray spark', hidden: random() < 0.5 },
    ...characters.map((character): Command => {
      const pips = pick([0, 0, 1, 2, MOST_PIPS], random);
      return { type: 'pips.setPips', scene, character, pips };
    }),
    ...characters.map((character): Command => {
      return { type: 'pips.sitOut', scene, character, out: random() < 0.3 };
    }),
    ...knownDangers(view).map(({ id: danger, defeated }) => {
      const changes: Command[] = [
        { type: 'pips.defeatDanger', danger, defeated: !defeated },
        { type: 'pips.revealDanger', danger },
        { type: 'pips.noteLimits', danger, limits: 'It cannot swim.' },
      ];
      return pick(changes, random);
    }),
    ...owedBargains(view.game).map(({ id: bargain }): Command => {
      return { type: random() < 0.8 ? 'pips.fulfil' : 'pips.waive', bargain };
    }),
  ];
}

/**
 * Commands that this actor might try in a pip scene, or to start one. Some will be refused: filter
 * them with `whyNot` for legal play. Rulings and endings are rare, so that scenes run their course.
 */
export function pipsCandidates(view: RoomView, actor: Actor, random: Random): Command[] {
  const scene = view.game.pips.scene;
  if (!scene) return [sceneStart(random)];

  const characters = view.game.characters
    .map(({ id }) => id)
    .filter((id) => actor.role === 'gm' || id === actor.character);
  const moment = { view, characters, random };
  const rare = [
    ...rulings(scene, moment),
    ...(scene.round ? secondThoughts(scene.round, moment) : []),
  ];
  const end: Command = { type: 'scene.end', scene: scene.id, owed: pick(BARGAIN_FATES, random) };
  return [
    ...openingMoves(scene, moment),
    ...(scene.round ? roundMoves(scene.round, moment) : []),
    ...rare.filter(() => random() < 0.05),
    ...(random() < 0.03 ? [end] : []),
  ];
}
