import { boardOf, fromTheMenu, pieceOf, sweep, toolOf } from '../support/board.ts';
import { d } from '../support/index.ts';
import type { Evening } from './evening.ts';

/** A board with one of everything on it, its tools and its dialogs. */
export async function useTheBoard(evening: Evening) {
  const { director, cast, gm, player } = evening;
  const plan = { game: 'tic', title: 'The quay', npcs: [{ name: 'Grimaldi' }] } as const;
  const item = await director.send({ type: 'prep.saveScene', plan });
  await director.send({ type: 'scene.start', plan, item });
  await evening.dialog('gm', 'Board');

  const board = await director.send({ type: 'board.open' });
  const token = { type: 'board.addToken', board, x: 1400 } as const;
  await director.send({ ...token, y: -600, role: 'danger', name: 'The tide' });
  await director.send({ ...token, y: 600, role: 'npc', name: 'A spy', hidden: true });
  for (const [index, bot] of cast.entries()) {
    await bot.send({ type: 'board.move', board, item: bot.character, x: index * 900 - 1400, y: 0 });
    await bot.send({ type: 'board.draw', board, points: [index * 300, -900, index * 300, -500] });
  }
  await cast[1].send({ type: 'board.addCard', board, x: -800, y: -900, text: 'The way out' });
  await evening.moment('board', 'The way out');
  await toolOf(gm, 'Tools for the board').click();
  await evening.dialog('gm', 'Add a token');

  await pieceOf(gm, 'A spy (hidden)').click();
  await evening.moment('a selected token', 'Reveal', ['gm']);
  await toolOf(gm, 'More for the board').click();
  await evening.moment('the board’s menu', 'Lock the board', ['gm']);
  await evening.dialog('gm', 'Erase all');

  await toolOf(player, 'Card').click();
  await sweep(player, [50, 80]);
  await player.getByRole('dialog').waitFor();
  await evening.moment('a new card', 'A few words', ['player']);
  await player.keyboard.press('Escape');

  await fromTheMenu(gm, 'Lock the board');
  await boardOf(player).getByTitle('The GM has locked the board.').first().waitFor();
  await director.send({ type: 'tic.call', stakes: 8, reason: 'The rope frays.' }, [d(8, 5)]);
  await evening.moment('a call over a locked board', 'The rope frays.');
}
