import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { fingerprintOf } from '../index.ts';
import { TestRoom } from '../testing/index.ts';

function roomInScene() {
  const room = new TestRoom();
  room.player('Ana');
  const plan = { game: 'pips', dangers: [{ name: 'Guards' }], npcs: [{ name: 'Holt' }] };
  room.send(room.gm, { type: 'scene.start', plan });
  return room;
}

/** For each kind of edit: the command's subject, and the values that its author sees. */
const EDITS = {
  'scene.edit': ({ scene, secrets }) => [{ scene: scene.id }, { ...scene, ...secrets.scene }],
  'cast.rename': ({ characters: [ana] }) => [{ character: ana.id }, ana],
  'tic.editNpc': ({ tic: { npcs } }) => [{ npc: npcs[0].id }, npcs[0]],
  'pips.setTimeframe': ({ scene, pips }) => [{ scene: scene.id }, pips.scene],
  'pips.noteLimits': ({ pips, secrets }) => [
    { danger: pips.scene.dangers[0].id },
    { limits: secrets.pips.limits[0]?.text ?? '' },
  ],
};

function edit(room, type, changes) {
  const [subject, seen] = EDITS[type](room.game);
  return { type, ...subject, ...changes, replaces: fingerprintOf(seen, changes) };
}

test.each([
  ['scene.edit', 'title'],
  ['scene.edit', 'notes'],
  ['cast.rename', 'name'],
  ['tic.editNpc', 'name'],
  ['pips.setTimeframe', 'timeframe'],
  ['pips.noteLimits', 'limits'],
])('%s overwrites no %s that its author has not seen', (type, field) => {
  const room = roomInScene();
  const late = edit(room, type, { [field]: 'Mine' });
  room.send(room.gm, edit(room, type, { [field]: 'Theirs' }));
  expect(room.refusal(room.gm, late).code).toBe('stale');

  room.send(room.gm, edit(room, type, { [field]: 'Both' }));
  room.send(room.gm, { ...late, replaces: undefined });
  expect(EDITS[type](room.game)[1][field]).toBe('Mine');
});

test('edits to different fields both land, in a scene and in an NPC', () => {
  const room = roomInScene();
  const edits = [
    edit(room, 'scene.edit', { notes: 'The butler' }),
    edit(room, 'scene.edit', { readAloud: 'Rain' }),
    edit(room, 'tic.editNpc', { name: 'Captain Holt' }),
    edit(room, 'tic.editNpc', { stakes: 12 }),
  ];
  for (const command of edits) room.send(room.gm, command);
  expect([room.game.scene.readAloud, room.game.secrets.scene.notes]).toEqual([
    'Rain',
    'The butler',
  ]);
  expect(room.game.tic.npcs[0]).toMatchObject({ name: 'Captain Holt', stakes: 12 });
});

test('a fingerprint is made as the protocol page says', () => {
  const seen = { title: 'Quay', readAloud: 'Rain', notes: 'Née Vex' };
  const hash = createHash('sha256').update('{"notes":"Née Vex","title":"Quay"}').digest('hex');
  expect(fingerprintOf(seen, { title: 'Ferry', notes: '' })).toBe(hash.slice(0, 16));
});
