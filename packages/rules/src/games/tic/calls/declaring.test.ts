import { describe, expect, test } from 'vitest';
import {
  costsOfEndingScene,
  fingerprintOf,
  intentOf,
  momentOf,
  waitingOn,
} from '../../../index.ts';
import { PIRATES } from '../../pips/testing/pip-table.ts';
import { TicTable } from '../testing/tic-table.ts';

const TURN = 'to turn the Cardinal';

class Table extends TicTable {
  declare({ seat, character }, choice, intent?) {
    return this.send(seat, { type: 'tic.declare', character, choice, intent }).created;
  }

  intend({ seat, character }, intent) {
    this.send(seat, { type: 'tic.intend', character, intent });
  }

  get moment() {
    const view = this.view('spectator');
    return momentOf({ view, entries: this.feed('spectator'), tumbling: [] });
  }
}

describe('a player can start', () => {
  test('a declaration in free play is the moment for everyone, and waits on the GM', () => {
    const table = new Table();
    table.declare(table.ana, 'words', TURN);
    expect(table.moment).toMatchObject({
      kind: 'proposals',
      scene: null,
      proposals: [{ name: 'Ana', choice: 'words', intent: TURN }],
    });
    expect(waitingOn(table.view())).toEqual([{ character: null, toDo: 'to answer' }]);
  });

  test('a result makes way for a later declaration, and not for one that was waiting', () => {
    const table = new Table();
    table.call(5, { characters: [table.bruno.character] });
    table.declare(table.ana, 'words', TURN);
    table.play(table.bruno, 'words', 3);
    expect(table.moment).toMatchObject({ kind: 'roll', proposals: [{ name: 'Ana' }] });
    table.declare(table.cleo, 'chaos');
    expect(table.moment).toMatchObject({
      kind: 'proposals',
      roll: { report: { choice: 'words' } },
    });
  });

  test('declaring again changes the Choice and keeps the words', () => {
    const table = new Table();
    table.declare(table.ana, 'words', TURN);
    table.declare(table.ana, 'chaos');
    expect(table.tic.proposals).toMatchObject([{ choice: 'chaos', intent: TURN }]);
  });

  test('only its player or the GM lowers it', () => {
    const table = new Table();
    const lower = { type: 'tic.lower', proposal: table.declare(table.ana, 'words') } as const;
    expect(table.refusal(table.bruno.seat, lower).code).toBe('forbidden');
    table.send(table.ana.seat, lower);
    expect(table.moment.kind).toBe('free-play');
  });

  test('nobody declares with a call to answer, out of the action, or in a pip scene', () => {
    const table = new Table().call(3, { characters: [] });
    const { seat, character } = table.ana;
    const why = () => table.refusal(seat, { type: 'tic.declare', character, choice: 'words' });
    expect(why().message).toMatch(/a call to answer/);
    table.byGm({ type: 'scene.start', plan: PIRATES });
    expect(why().message).toMatch(/pip scene/);
    table.endScene().byGm({ type: 'cast.tag', character, tag: 'down', on: true });
    expect(why().message).toMatch(/out of the action/);
  });

  test('ending a scene warns of words that would be lost, and of no bare Choice', () => {
    const table = new Table();
    table.byGm({ type: 'scene.start', plan: { game: 'tic' } });
    table.declare(table.ana, 'words', TURN);
    table.declare(table.bruno, 'chaos');
    expect(costsOfEndingScene(table.game)).toEqual(["Ana's declaration goes unanswered."]);
  });

  test.each([
    ['a pip scene starts', () => ({ type: 'scene.start', plan: PIRATES })],
    ['the session ends', () => ({ type: 'tic.endSession', session: 1 })],
    [
      'its character falls',
      (character) => ({ type: 'cast.tag', character, tag: 'down', on: true }),
    ],
  ])('a declaration lapses when %s', (_when, command) => {
    const table = new Table();
    table.declare(table.ana, 'words');
    table.byGm(command(table.ana.character));
    expect(table.tic.proposals).toEqual([]);
  });
});

describe('the GM answers', () => {
  test('Roll Stakes keeps the Choice and the words, and the Choice may still change', () => {
    const table = new Table();
    table.call(5, { proposals: [table.declare(table.ana, 'words', TURN)] });
    expect(table.tic.proposals).toEqual([]);
    expect(table.open).toMatchObject({
      characters: [table.ana.character],
      attempts: [{ choice: 'words', locked: false }],
    });
    table.play(table.ana, 'absence', 5);
    expect(table.headlines().at(-1)).toBe(
      'Ana: “Today, I choose Absence, to turn the Cardinal.” Success with cost',
    );
  });

  test('where players choose first, it rolls at once and locks the Choice', () => {
    const table = new Table();
    table.byGm({ type: 'tic.setOptions', order: 'choose-first', repetition: 'consecutive' });
    table.call(5, { proposals: [table.declare(table.ana, 'words')] });
    expect(table.whyRefused(table.ana, 'tic.choose', 'chaos')).toBe('Words is locked in.');
    expect(table.roll(table.ana, 'words', 7).outcome).toBe('clean');
  });

  test('where players choose first, it waits for anyone else whom it calls', () => {
    const table = new Table();
    table.byGm({ type: 'tic.setOptions', order: 'choose-first', repetition: 'consecutive' });
    const proposals = [table.declare(table.ana, 'words')];
    table.call([], { kind: 'each', proposals, characters: [table.bruno.character] });
    expect(table.open).toMatchObject({ results: [], attempts: [{ choice: 'words' }] });
  });

  test('several declarations become one call, each with its own words', () => {
    const table = new Table();
    const proposals = [
      table.declare(table.ana, 'words', TURN),
      table.declare(table.bruno, 'violence', 'Bar the door!'),
    ];
    table.call(5, { kind: 'each', proposals });
    table.roll(table.bruno, 'violence', 7);
    table.roll(table.ana, 'words', 7);
    expect(table.headlines().slice(-2)).toEqual([
      'Bruno: “Today, I choose Violence: Bar the door!” Clean success',
      'Ana: “Today, I choose Words, to turn the Cardinal.” Clean success',
    ]);
  });

  test('a call that closes the declared Choice asks for another, and keeps the words', () => {
    const table = new Table();
    table.call(5, { proposals: [table.declare(table.ana, 'words', TURN)], closed: ['words'] });
    expect(table.open.attempts).toEqual([]);
    table.play(table.ana, 'patience', 6);
    expect([table.moment.roll.intent, table.tic.proposals]).toEqual([TURN, []]);
  });

  test("helping in another's call leaves a declaration standing", () => {
    const table = new Table();
    table.declare(table.bruno, 'chaos', 'to cut the rope');
    table.call(5, { characters: [table.ana.character] }).choose(table.ana, 'words');
    table.choose(table.bruno, 'words').roll(table.ana, 'words', 6);
    expect(table.moment).toMatchObject({ roll: { intent: '' }, proposals: [{ name: 'Bruno' }] });
  });

  test('a yes and a "not now" both keep the words in the feed, and undo raises them again', () => {
    const table = new Table();
    const proposal = table.declare(table.ana, 'words', TURN);
    table.byGm({ type: 'tic.notNow', proposal });
    expect(table.headlines().at(-1)).toMatch(/to turn the Cardinal.” The GM says: not now$/);
    table.undo();
    table.byGm({ type: 'tic.sayYes', proposals: [proposal] });
    expect(table.headlines().at(-1)).toMatch(/to turn the Cardinal.” The GM says yes/);
    expect(table.tic.proposals).toEqual([]);
  });

  test('an answer to words that have changed since is refused', () => {
    const table = new Table();
    const proposals = [table.declare(table.ana, 'words', 'to bow')];
    table.intend(table.ana, 'to take the throne');
    for (const type of ['tic.sayYes', 'tic.call']) {
      expect(table.refusal(table.gm, { type, proposals }).code).toBe('stale');
    }
  });
});

describe('an intent before the dice', () => {
  test('it goes with Total Commitment, and comes back when the roll is undone', () => {
    const table = new Table().call(5);
    table.choose(table.ana, 'words').intend(table.ana, TURN);
    table.commit(table.ana, 'words', [12]);
    expect(table.moment.roll.intent).toBe(TURN);
    table.undo();
    expect(intentOf(table.game, table.ana.character)).toBe(TURN);
  });

  test('it does not overwrite words that its author has not seen', () => {
    const table = new Table();
    const { seat, character } = table.ana;
    table.declare(table.ana, 'words');
    table.intend({ seat: table.gm, character }, TURN);
    const words = { intent: 'to bow' };
    const edit = { character, ...words, replaces: fingerprintOf({ intent: '' }, words) };
    expect(table.refusal(seat, { type: 'tic.intend', ...edit }).code).toBe('stale');
    expect(table.refusal(seat, { type: 'tic.declare', choice: 'chaos', ...edit }).code).toBe(
      'stale',
    );
  });

  test('during a pause only the GM can change it, to take it down', () => {
    const table = new Table();
    const { seat, character } = table.ana;
    table.declare(table.ana, 'words', TURN);
    table.send(table.bruno.seat, { type: 'safety.pause' });
    expect(table.refusal(seat, { type: 'tic.intend', character, intent: 'x' }).code).toBe('paused');
    table.intend({ seat: table.gm, character }, '');
    expect(JSON.stringify([table.view(), table.feed()])).not.toContain(TURN);
  });
});

describe('help in a call to someone else', () => {
  function helping(declared?) {
    const table = new Table();
    if (declared) table.declare(table.bruno, declared, 'to hold the dog');
    const proposals = [table.declare(table.ana, 'words', TURN)];
    const call = table.byGm({ type: 'tic.call', stakes: 8, proposals }, [5]).created;
    const { seat, character } = table.bruno;
    const lead = table.ana.character;
    table.send(seat, { type: 'tic.assist', call, character, lead, choice: 'words' });
    return table;
  }
  const told = ({ moment }) => moment.calls[0].declarations[0].intent;

  test('takes words', () => {
    const table = helping();
    table.intend(table.bruno, 'to hold the dog');
    expect(told(table)).toBe(`${TURN} (Bruno: to hold the dog)`);
  });

  test('uses up a declaration of that Choice, and leaves any other', () => {
    const [same, other] = [helping('words'), helping('chaos')];
    expect([told(same), same.tic.proposals]).toEqual([`${TURN} (Bruno: to hold the dog)`, []]);
    expect([told(other), other.tic.proposals.length]).toEqual([TURN, 1]);
  });
});

describe('help where each rolls', () => {
  function helping(declared = 'violence') {
    const table = new Table();
    const proposals = [
      table.declare(table.ana, 'words', TURN),
      table.declare(table.bruno, declared, 'to hold the dog'),
    ];
    table.call(5, { kind: 'each', proposals });
    const help = { ...table.answer(table.bruno), lead: table.ana.character, choice: 'words' };
    table.send(table.bruno.seat, { type: 'tic.assist', ...help });
    return table;
  }
  const own = { choice: 'violence', lead: { intent: 'to hold the dog' } };

  test("keeps the helper's Choice and words for their own roll", () => {
    const table = helping();
    table.roll(table.ana, 'words', 6);
    expect(table.moment.roll.intent).toBe(TURN);
    table.roll(table.bruno, 'violence', 6);
    expect(table.moment.roll.intent).toBe('to hold the dog');
  });

  test.each([
    ['they stop', (table) => ({ type: 'tic.standDown', ...table.answer(table.bruno) })],
    ['the other backs away', (table) => ({ type: 'tic.standDown', ...table.answer(table.ana) })],
    [
      'the GM closes Words',
      ({ open }) => ({ type: 'tic.amend', call: open.id, closed: ['words'] }),
    ],
  ])('gives them back when %s', (_when, command) => {
    const table = helping();
    table.byGm(command(table));
    expect(table.open.attempts.at(-1)).toMatchObject(own);
  });

  test('leaves them in the feed under their own Choice if the call is withdrawn', () => {
    const table = helping();
    table.byGm({ type: 'tic.withdraw', call: table.open.id });
    expect(table.headlines().at(-1)).toContain('Violence, to hold the dog');
  });

  test('uses up a declaration of the same Choice', () => {
    const table = helping('words');
    table.roll(table.ana, 'words', 6);
    expect(table.moment.roll.intent).toBe(`${TURN} (Bruno: to hold the dog)`);
    expect(table.open.attempts).toEqual([]);
  });
});

describe('a call that closes without a roll', () => {
  function waiting() {
    const table = new Table();
    table.call(3, { proposals: [table.declare(table.ana, 'words', TURN)] });
    return table;
  }
  const kept = (table) =>
    table.feed('spectator').filter(({ body }) => body.kind === 'proposal.unrolled');
  const withdraw = (table) => table.byGm({ type: 'tic.withdraw', call: table.open.id });

  test.each([
    ['is withdrawn', withdraw],
    ['loses its scene', (table) => table.byGm({ type: 'scene.start', plan: PIRATES })],
    ['loses its game session', (table) => table.endSession()],
  ])('leaves its words in the feed when it %s, where they can be erased', (_how, close) => {
    const table = waiting();
    close(table);
    expect(kept(table)).toMatchObject([{ body: { who: { name: 'Ana' }, intent: TURN } }]);
    table.byGm({ type: 'feed.describe', entry: kept(table)[0].id, intent: '' });
    table.undo();
    expect(JSON.stringify([table.feed(), table.game])).not.toContain(TURN);
  });

  test('leaves none when it is withdrawn in a pause', () => {
    const table = waiting();
    table.send(table.bruno.seat, { type: 'safety.pause' });
    withdraw(table);
    expect(kept(table)).toEqual([]);
  });
});
