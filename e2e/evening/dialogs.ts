import type { Evening } from './evening.ts';

const FOR_THE_GM = [
  ['New scene'],
  ['Invite'],
  ['Prep'],
  ['Table options'],
  ['Discord'],
  ['End the game session'],
  ['Add an NPC'],
  ['Let days pass'],
  ['Show GM link'],
  ['Edit'],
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

/** The room between scenes, and the dialogs that belong to neither game. */
export async function openEveryDialog(evening: Evening) {
  const { director, cast } = evening;
  const scene = await director.send({ type: 'scene.start', plan: { game: 'tic', title: 'Quay' } });
  await director.send({ type: 'tic.injure', character: cast[0].character, choice: 'words' });
  await cast[0].send({ type: 'talk.roll', formula: '4d6kh3' });
  await director.send({ type: 'scene.end', scene });
  await evening.moment('free play', 'The stage is yours', ['gm']);
  await evening.moment('free play', 'The curtain', ['player']);

  for (const buttons of FOR_THE_GM) await evening.dialog('gm', ...buttons);
  for (const buttons of FOR_A_PLAYER) await evening.dialog('player', ...buttons);

  await evening.player.button('Pause').click();
  await evening.moment('paused', 'Take a breath', ['player']);
}
