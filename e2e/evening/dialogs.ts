import { openPanel } from '../prep-helpers.ts';
import type { Evening } from './evening.ts';

const FOR_THE_GM = [
  ['New scene'],
  ['Invite'],
  ['Table options'],
  ['Discord'],
  ['End the game session'],
  ['Add an NPC'],
  ['Show GM link'],
  ['Details of the cast', 'Edit'],
  ['Let days pass'],
  ['People and seats'],
  ['Recap and export', 'Delete this room'],
];

const FOR_A_PLAYER = [
  ['Rules'],
  ['People and seats'],
  ['Lines and veils'],
  ['Chronicle and search'],
  ['Replay a scene'],
  ['Check the dice'],
  ['Recap and export'],
  ['Sound and keys'],
];

/** The notebook, and the dialogs that lie inside Prep. */
async function lookAtPrep(evening: Evening) {
  const { director, gm } = evening;
  const look = (name: string) => evening.moment(name, '', ['gm']);
  const items = [];
  for (const title of ['The roof', 'The vault']) {
    items.push(await director.send({ type: 'prep.saveScene', plan: { game: 'tic', title } }));
  }
  await director.send({ type: 'prep.setChapter', items, chapter: 'Act one' });
  await director.send({ type: 'prep.saveHandout', plan: { title: 'The letter' } });
  const text = '- [x] Offer the bribe\n- [ ] Ring the bell';
  await director.send({ type: 'prep.saveNotes', item: 'lideas0001', title: 'Ideas', text });

  await openPanel(gm, 'Prep');
  await gm.button('Edit the chapter').waitFor();
  await look('prep');
  await evening.dialog('gm', 'Paste notes');
  await evening.dialog('gm', 'Edit the chapter');
  await gm.getByRole('radio', { name: 'Handouts' }).check();
  await gm.button('More for The letter').click();
  await evening.dialog('gm', 'Show to some players');

  await gm.button('Notes').click();
  await gm.getByRole('combobox', { name: 'Page' }).selectOption({ label: 'Ideas' });
  await gm.getByRole('checkbox', { name: 'Ring the bell' }).waitFor();
  await look('notebook');
  await gm.button('Write').click();
  await look('notebook, writing');
  await gm.getByRole('navigation').getByRole('button').first().click();
}

/** The room between scenes, and the dialogs that belong to neither game. */
export async function openEveryDialog(evening: Evening) {
  const { director, cast } = evening;
  const scene = await director.send({ type: 'scene.start', plan: { game: 'tic', title: 'Quay' } });
  await director.send({ type: 'tic.injure', character: cast[0].character, choice: 'words' });
  await cast[0].send({ type: 'talk.roll', formula: '4d6kh3' });
  await director.send({ type: 'scene.end', scene });
  await evening.moment('free play', 'The stage is yours', ['gm']);
  await evening.moment('free play', 'Between scenes', ['player']);

  for (const buttons of FOR_THE_GM) await evening.dialog('gm', ...buttons);
  await lookAtPrep(evening);
  for (const buttons of FOR_A_PLAYER) await evening.dialog('player', ...buttons);

  await evening.player.button('Pause').click();
  await evening.moment('paused', 'Take a breath', ['player']);
}
