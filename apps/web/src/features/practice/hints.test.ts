import {
  CHOICES,
  knownDangers,
  must,
  OUTCOME_NAMES,
  pipHandOf,
  STARTER_CAST,
  STARTER_SCENE,
  suggestionsFor,
} from '@open-stakes/rules';
import { TestRoom } from '@open-stakes/rules/testing';
import { describe, expect, test } from 'vitest';
import { hintFor } from './hints.ts';
import { PRACTICE_PIP_SCENE } from './pip-scene.ts';

const BRANNOCK = must(STARTER_CAST[0]);
const MOST_HINTS = 30;

/** How the dice fall, and what the newcomer picks where a hint leaves it to them. */
const PLAIN = {
  choice: 'words',
  stakes: 2,
  face: 3,
  takes: null,
  pips: [3, 4, 2],
  bargains: false,
};

/** Someone who does only what the hints say, from the seat that they name. */
class Newcomer extends TestRoom {
  readonly seat = this.join('The player');
  readonly character = must(this.send(this.gm, { type: 'cast.create', ...BRANNOCK }).created);
  readonly luck;

  constructor(luck = {}) {
    super();
    this.luck = { ...PLAIN, ...luck };
    this.send(this.gm, { type: 'cast.give', character: this.character, seat: this.seat });
    this.send(this.gm, { type: 'scene.start', plan: STARTER_SCENE });
  }

  get hint() {
    return hintFor(this.view(), this.feed());
  }

  get kinds() {
    return this.feed().map(({ body }) => body.kind);
  }

  /** Each button, under the words by which a hint leads to it, with the faces that it rolls. */
  #buttons() {
    const { character, game, luck } = this;
    const scene = game.scene?.id;
    const round = game.pips.scene?.round;
    const call = game.tic.calls[0]?.id;
    const dangers = knownDangers(this.view());
    return {
      'press Roll Stakes': [{ type: 'tic.call' }, [luck.stakes]],
      'pick one': [{ type: 'tic.choose', call, character, choice: luck.choice }],
      'Keep the Stakes': [{ type: 'tic.ruleChaos', call, character }],
      'Press Roll.': [{ type: 'tic.roll', call, character, choice: luck.choice }, [luck.face]],
      'press Start pip scene': [{ type: 'scene.start', plan: PRACTICE_PIP_SCENE }],
      'press Call the roll': [{ type: 'pips.callRoll', scene }],
      'Press Roll pip dice': [{ type: 'pips.roll', scene, character }, luck.pips],
      Deduct: [{ type: luck.bargains ? 'pips.offer' : 'pips.deduct', scene, character }],
      'both sides to agree': [
        { type: 'pips.accept', offer: pipHandOf(game, character)?.offer?.id },
      ],
      ...Object.fromEntries(
        dangers.map(({ id, name }) => [
          `press Play ${name}`,
          [{ type: 'pips.threaten', round: round?.id, danger: id, target: character }],
        ]),
      ),
      'press Players act': [{ type: 'pips.playersAct', round: round?.id }],
      'Press Counter': [
        { type: 'pips.act', round: round?.id, character, counters: round?.threats[0]?.id },
      ],
      'press Act': [{ type: 'pips.act', round: round?.id, character }],
      'press Next round': [{ type: 'pips.nextRound', round: round?.id }],
      'press End scene': [{ type: 'scene.end', scene, owed: 'fulfil' }],
      'Press Resume': [{ type: 'safety.resume', card: this.view().safety.card }],
    };
  }

  followHint() {
    const { seat, text, shortcut } = this.hint;
    const button = Object.entries(this.#buttons()).find(([words]) => text.includes(words));
    if (!shortcut && !button) throw new Error(`No button for "${text}"`);
    const [command, faces] = shortcut ? [shortcut.command] : button[1];
    this.send(seat === 'gm' ? this.gm : this.seat, command, faces);

    const [roll] = Object.values(this.game.tic.rolls);
    if (command.type === 'tic.roll' && this.luck.takes) {
      this.send(this.gm, {
        type: 'tic.takeSuggestion',
        roll: roll.id,
        suggestion: this.luck.takes,
      });
    }
  }

  followUntil(done: () => boolean) {
    for (let hints = 0; !done(); hints++) {
      if (hints > MOST_HINTS) throw new Error(`The hints go round at "${this.hint.text}"`);
      this.followHint();
    }
    return this;
  }

  finish() {
    this.followUntil(() => this.hint.seat === null);
    expect(this.kinds).toEqual(expect.arrayContaining(['tic.roll', 'pips.judgement']));
    return this;
  }
}

describe.each([
  ['TIC first', (luck) => new Newcomer(luck)],
  [
    'pips first',
    (luck) => {
      const newcomer = new Newcomer(luck);
      newcomer.send(newcomer.gm, { type: 'scene.start', plan: PRACTICE_PIP_SCENE });
      return newcomer;
    },
  ],
])('with %s, the hints lead through both games', (_order, begin) => {
  test.each(CHOICES)('for every outcome of %s, and every consequence taken', (choice) => {
    const outcomes = new Set();
    const rolls = [
      [2, 1],
      [3, 2],
      [2, 2],
      [2, 3],
      [2, BRANNOCK.spread[choice]],
    ];
    for (const [stakes, face] of rolls) {
      const luck = { choice, stakes, face };
      const newcomer = begin(luck);
      newcomer.followUntil(() => newcomer.kinds.includes('tic.roll'));
      const [roll] = Object.values(newcomer.game.tic.rolls);
      const suggestions = suggestionsFor(newcomer.game, roll);
      outcomes.add(roll.outcome);
      newcomer.finish();
      for (const { key } of suggestions) begin({ ...luck, takes: key }).finish();
    }
    expect(outcomes).toEqual(new Set(Object.keys(OUTCOME_NAMES)));
  });

  test.each([false, true])('for every total of the pip dice, with bargaining %s', (bargains) => {
    for (let total = 2; total <= 12; total++) {
      for (let red = 1; red <= 6; red++) {
        const pips = [Math.floor(total / 2), Math.ceil(total / 2), red];
        const feed = begin({ pips, bargains }).finish().feed();
        const countered = feed.some(({ body }) => body.kind === 'pips.acted' && body.counters);
        expect(feed.some(({ body }) => body.kind === 'pips.threatened')).toBe(true);
        expect(countered).toBe(bargains || total > red);
      }
    }
  });
});

test('a fumble that strands Brannock is followed by the way back', () => {
  const newcomer = new Newcomer({ choice: 'absence', face: 1, takes: 'betrayal' });
  newcomer.followUntil(() => newcomer.kinds.includes('tic.roll'));
  expect(newcomer.hint.text).toMatch(/^Brannock the docker is marked lost.* Press Bring them back/);
});

test.each([
  ['killing Brannock', ({ character }) => ({ type: 'cast.tag', character, tag: 'dead' })],
  ['retiring him', ({ character }) => ({ type: 'cast.retire', character })],
  ['unseating him', ({ character }) => ({ type: 'cast.give', character, seat: null })],
  [
    'sitting him out',
    ({ character, game }) => ({ type: 'pips.sitOut', scene: game.scene?.id, character }),
  ],
  ['a pause', () => ({ type: 'safety.pause' })],
  ['ending the scene', ({ game }) => ({ type: 'scene.end', scene: game.scene?.id })],
  ['an empty pip scene', () => ({ type: 'scene.start', plan: { game: 'pips' } })],
  ['an undo', (room) => ({ type: 'undo', step: room.view().gm.undo.step })],
])('the hints still finish after %s, at any step', (_detour, commandFor) => {
  let taken = 0;
  for (let hints = 0; hints < 12; hints++) {
    const newcomer = new Newcomer();
    for (let step = 0; step < hints; step++) newcomer.followHint();
    if (newcomer.whyNot(newcomer.gm, commandFor(newcomer))) continue;
    newcomer.send(newcomer.gm, commandFor(newcomer));
    newcomer.finish();
    taken++;
  }
  expect(taken).toBeGreaterThan(5);
});
