import {
  attemptWith,
  CALL_KINDS,
  CHOICES,
  DEFEAT_KINDS,
  DIE_SIZES,
  INJURY_DURATIONS,
  OUTCOMES,
  recentRolls,
  suggestionsFor,
  TAGS,
  type Actor,
  type Call,
  type Command,
  type Defeat,
  type RecentRoll,
  type RoomView,
} from '../../../index.ts';
import { pick, type Random } from '../../../testing/random.ts';

export class Chance {
  readonly #random: Random;

  constructor(random: Random) {
    this.#random = random;
  }

  oneIn(count: number): boolean {
    return this.#random() * count < 1;
  }

  pick<Item>(items: readonly Item[]): Item {
    return pick(items, this.#random);
  }

  some<Item>(items: readonly Item[], oneIn: number): Item[] {
    return items.filter(() => this.oneIn(oneIn));
  }

  defeat(): Defeat {
    const kind = this.pick(DEFEAT_KINDS);
    return kind === 'broken'
      ? { kind, choice: this.pick(CHOICES), to: this.pick(DIE_SIZES) }
      : { kind };
  }
}

function answers(open: Call, character: string, chance: Chance): Command[] {
  const own = attemptWith(open, character);
  const answer = { call: open.id, character };
  const choose: Command = { type: 'tic.choose', ...answer, choice: chance.pick(CHOICES) };
  const rare: Command[] = [
    choose,
    { type: 'tic.standDown', ...answer },
    { type: 'tic.nameDefeat', ...answer, defeat: chance.defeat() },
    { type: 'tic.commit', ...answer, choice: own?.choice ?? 'words' },
    ...open.attempts.map(({ lead, choice }): Command => ({
      type: 'tic.assist',
      ...answer,
      lead: lead.character,
      choice,
    })),
  ];
  return [
    own ? { type: 'tic.roll', ...answer, choice: own.choice } : choose,
    { type: 'tic.resist', ...answer, choice: chance.pick(CHOICES) },
    { type: 'tic.rollOff', call: open.id },
    ...chance.some(rare, 5),
  ];
}

function runningOf(open: Call, chance: Chance): Command[] {
  const call = open.id;
  const stakes = chance.pick(DIE_SIZES);
  const leads = open.attempts.map(({ lead }) => ({ call, character: lead.character }));
  const rollStakes: Command = { type: 'tic.rollStakes', call, stakes };
  const rare: Command[] = [
    rollStakes,
    { type: 'tic.withdraw', call },
    { type: 'tic.sayYes', call },
    { type: 'tic.closeEarly', call },
    { type: 'tic.amend', call, closed: chance.some(CHOICES, 4), chaosStands: chance.oneIn(2) },
    ...leads.map((lead): Command => ({ type: 'tic.putFirst', ...lead })),
  ];
  return [
    ...(open.results.length === 0 ? [rollStakes] : []),
    ...leads.map((lead): Command => {
      return { type: 'tic.ruleChaos', ...lead, ...(chance.oneIn(2) && { stakes }) };
    }),
    ...chance.some(rare, 12),
  ];
}

function newCall({ game }: RoomView, chance: Chance): Command {
  const kind = chance.oneIn(2) ? 'one' : chance.pick(CALL_KINDS);
  const cast = game.characters.map(({ id }) => id);
  const opponents = [...cast, ...game.tic.npcs.map(({ id }) => id)];
  return {
    type: 'tic.call',
    kind,
    characters: kind === 'one' ? chance.some(cast, 3).slice(0, 1) : [],
    opponent: chance.oneIn(4) ? chance.pick([null, ...opponents]) : null,
    stakes: chance.pick(DIE_SIZES),
    choiceStakes: chance.oneIn(4) ? { [chance.pick(CHOICES)]: chance.pick(DIE_SIZES) } : {},
    closed: chance.some(CHOICES, 12),
    lethal: chance.oneIn(5),
    chaosStands: chance.oneIn(3),
  };
}

function aftermath({ game }: RoomView, recent: RecentRoll, chance: Chance): Command[] {
  const roll = recent.id;
  return [
    { type: 'tic.overrule', roll, outcome: chance.pick(OUTCOMES) },
    {
      type: 'tic.defeat',
      roll,
      defeat: recent.defeat ?? chance.defeat(),
      pending: chance.oneIn(3),
    },
    ...recent.steps.map(({ kind }): Command => ({ type: 'tic.reverse', roll, step: kind })),
    ...suggestionsFor(game, recent).map(({ key }): Command => {
      const lasts = chance.pick(INJURY_DURATIONS);
      return { type: 'tic.takeSuggestion', roll, suggestion: key, lasts };
    }),
  ];
}

function rulingsOn(character: string, chance: Chance): Command[] {
  const die = { character, choice: chance.pick(CHOICES) };
  const steps = chance.pick([0, 1, 2, 4]);
  return [
    { type: 'tic.injure', ...die, steps: steps + 1, lasts: chance.pick(INJURY_DURATIONS) },
    { type: 'tic.setDie', ...die, base: chance.pick(DIE_SIZES), growth: steps, repeats: 0 },
    { type: 'tic.setDie', ...die, removeInjury: 0 },
    { type: 'tic.swap', character, choices: [die.choice, chance.pick(CHOICES)] },
    { type: 'tic.callHealing', character },
    { type: 'tic.setHealingTime', ...die, days: steps + 1 },
    { type: 'tic.liftRest', character },
    { type: 'cast.tag', character, tag: chance.pick(TAGS) },
  ];
}

function housekeeping({ game }: RoomView, chance: Chance): Command[] {
  const { tic } = game;
  const order = chance.oneIn(4) ? 'choose-first' : 'stakes-first';
  return [
    { type: 'tic.passDays', day: tic.day, days: chance.pick([1, 1, 3]) },
    { type: 'tic.setStakes', stakes: chance.pick(DIE_SIZES) },
    {
      type: 'tic.setOptions',
      order,
      repetition: chance.pick(['consecutive', 'any-reuse'] as const),
    },
    { type: 'tic.endSession', session: game.session },
    { type: 'tic.addNpc', name: 'A guard', stakes: chance.pick(DIE_SIZES) },
    ...(game.scene?.game === 'tic' ? [{ type: 'scene.end', scene: game.scene.id } as const] : []),
    ...tic.npcs.map(({ id }): Command => ({ type: 'tic.removeNpc', npc: id })),
    ...tic.pendingDefeats.map(({ id }): Command => ({ type: 'tic.landThreat', item: id })),
    ...tic.expired.slice(0, 1).map((): Command => ({ type: 'tic.acceptExpiries' })),
    ...tic.expired.map(({ character, choice }): Command => {
      return { type: 'tic.reverseExpiry', character, choice };
    }),
    ...game.ledger.map(({ id }): Command => ({ type: 'ledger.settle', item: id })),
  ];
}

/**
 * Commands that this actor might try in TIC. Some will be refused: filter them with `whyNot` for
 * legal play. Rulings and endings are rare, so that most calls end in a roll.
 */
export function ticCandidates(view: RoomView, actor: Actor, random: Random): Command[] {
  const chance = new Chance(random);
  const { characters, tic } = view.game;
  if (actor.role !== 'gm') {
    const { character } = actor;
    return character ? tic.calls.flatMap((call) => answers(call, character, chance)) : [];
  }

  const cast = characters.map(({ id }) => id);
  const standingIn = tic.calls.flatMap((call) => cast.flatMap((id) => answers(call, id, chance)));
  const rare = [
    ...recentRolls(tic)
      .slice(-2)
      .flatMap((roll) => aftermath(view, roll, chance)),
    ...cast.flatMap((character) => chance.some(rulingsOn(character, chance), cast.length)),
    ...housekeeping(view, chance),
    ...standingIn,
  ];
  return [
    ...(tic.calls.length === 0 || chance.oneIn(6) ? [newCall(view, chance)] : []),
    ...tic.calls.flatMap((call) => runningOf(call, chance)),
    ...characters.flatMap(({ id: character, tags }) =>
      tags.map((tag): Command => ({ type: 'cast.tag', character, tag, on: false })),
    ),
    ...chance.some(rare, 15),
  ];
}
