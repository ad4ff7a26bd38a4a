import { expect, test } from 'vitest';
import { PipTable } from '../games/pips/testing/pip-table.ts';
import { TicTable } from '../games/tic/testing/tic-table.ts';
import { taleOf } from './chronicle.ts';
import { recap } from './recap.ts';

const [ORSINI, GUNS, DIVERS] = ['Captain Orsini', 'the harbour guns', 'three divers'];

function playTheHarbour() {
  const table = new PipTable({
    title: 'The harbour',
    readAloud: 'Every bell in the city is ringing.',
    timeframe: 'Before the tide turns',
    npcs: [{ name: ORSINI }],
    dangers: [{ name: ORSINI }, { name: GUNS }, { name: DIVERS, hidden: true }],
  });
  const { ana, bruno } = table;
  const markAction = (player, mark) =>
    table.byGm({ type: 'pips.markAction', turn: table.turn(player), mark });
  const markThreat = (threat, mark) => table.byGm({ type: 'pips.markThreat', threat, mark });
  const who = { concept: 'A forger', pronouns: 'she/her', goal: 'Buy back her name' };
  table.send(ana.seat, { type: 'cast.describe', character: ana.character, ...who });
  table.roll(ana, [2, 1, 4]).bargain(ana, 'My sword is lost');
  table.deal(bruno, 2);

  const [lunge, volley] = [table.threaten(ORSINI, bruno), table.threaten(GUNS)];
  table.playersAct();
  const cloak = { text: 'I throw my cloak over his blade', counters: lunge };
  table.send(ana.seat, {
    type: 'pips.act',
    round: table.round,
    character: ana.character,
    ...cloak,
  });
  table.act(bruno, volley);
  for (const mark of ['partial', null, 'full']) markAction(ana, mark);
  markAction(bruno, 'fails');
  markThreat(lunge, 'stopped');
  for (const mark of ['blunted', 'lands']) markThreat(volley, mark);
  table.byGm({
    type: 'tic.injure',
    character: bruno.character,
    choice: 'violence',
    cause: 'a splinter',
  });
  table.byGm({ type: 'pips.defeatDanger', danger: table.danger(ORSINI) });

  table.nextRound().threaten(DIVERS, ana);
  table.byGm({ type: 'scene.end', scene: table.scene, owed: 'carry' });
  return table;
}

test('the recap of a pip scene tells who did what and how it ended, without second thoughts', async () => {
  const table = playTheHarbour();
  let text = '';
  for await (const part of recap(
    table.view('player'),
    [table.feed('player')],
    () => 'The harbour',
  )) {
    text += part;
  }
  expect(text.split(/\s*\n+/)).toMatchInlineSnapshot(`
    [
      "# Test",
      "## The cast",
      "- Ana (she/her): A forger. Goal: Buy back her name",
      "- Bruno",
      "## Session 1",
      "Ana enters the story.",
      "Bruno enters the story.",
      "### The harbour",
      "> Every bell in the city is ringing.",
      "The scene opens with Captain Orsini.",
      "They face Captain Orsini and the harbour guns.",
      "Timeframe: Before the tide turns",
      "Ana strikes a devil's bargain: My sword is lost.",
      "There is a threat to Bruno from Captain Orsini.",
      "There is a threat from the harbour guns.",
      "Ana counters Captain Orsini to protect Bruno: I throw my cloak over his blade.",
      "Bruno counters the harbour guns.",
      "Ana's move against Captain Orsini works in full.",
      "Bruno's move against the harbour guns fails.",
      "The threat to Bruno from Captain Orsini is stopped.",
      "The threat from the harbour guns lands.",
      "Bruno takes a wound to Violence.",
      "The cause: a splinter",
      "They overcome Captain Orsini.",
      "Out of hiding comes a threat to Ana from three divers.",
      "Ana still owes the devil: My sword is lost.",
      "## Still open",
      "- Bargain (Ana): My sword is lost",
      "",
    ]
  `);
});

test.each([
  [{ kind: 'disarmed' }, 'The porter is disarmed or denied.'],
  [{ kind: 'broken', choice: 'words', to: 4 }, 'The porter is left with their Words Broken.'],
])('a defeat is told as a sentence: %j', (defeat, sentence) => {
  const table = new TicTable();
  table.call(1, { opponent: table.npc('the porter', 8) }).choose(table.ana, 'violence');
  table.send(table.ana.seat, { type: 'tic.nameDefeat', ...table.answer(table.ana), defeat });
  table.byGm({ type: 'tic.defeat', roll: table.roll(table.ana, 'violence', 3).id, defeat });
  expect(taleOf(table.feed().at(-1)).headline).toBe(sentence);
});
