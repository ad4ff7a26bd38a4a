import { actorOf } from '@open-stakes/rules';
import { TestRoom } from '@open-stakes/rules/testing';
import { expect, test } from 'vitest';
import { readDraft } from './read-draft.ts';
import { voicesOf } from './voices.ts';

const room = new TestRoom();
const writer = room.player('Lucrezia');
const others = ['Sam', 'Sam', 'Ana', 'Ana Maria', 'Bruno Black', '李雷', "O'Neil & Sons", 'Zoë 🎲'];
for (const name of others) room.join(name);
const masked = room.player('Il Dottore').seat;
room.send(masked, { type: 'seat.rename', seat: masked, name: 'Kim' });
room.send(room.gm, { type: 'seat.rename', seat: room.gm, name: 'Morgan' });

const view = room.view('player');
const seatOf = (name) => view.seats.find((seat) => seat.name === name).id;

function read(draft, voiceLabel = 'Out of character') {
  const voices = voicesOf(view, actorOf(view, writer.seat));
  return readDraft(
    draft,
    voices.find(({ label }) => label === voiceLabel),
    view,
  );
}

test.each([
  ['hello /r d6', { type: 'talk.say', text: 'hello /r d6' }],
  ['//shrug', { type: 'talk.say', text: '/shrug' }],
  ['/r 2D6 + 1 sneak', { type: 'talk.roll', formula: '2D6 + 1 sneak' }],
  [' /roll d%', { type: 'talk.roll', formula: 'd%' }],
  ['/R d8-1', { type: 'talk.roll', formula: 'd8-1' }],
  ['／r2d6', { type: 'talk.roll', formula: '2d6' }],
  ['/me bows\n\nand leaves', { type: 'talk.emote', text: 'bows\n\nand leaves' }],
])('%j is sent as a typed command', (draft, command) => {
  expect(read(draft)).toEqual({ command });
});

test('in character, words and deeds are the character’s, and /ooc steps out', () => {
  const { character } = writer;
  const commands = ['Hush', '/me bows', '/ooc brb'].map(
    (text) => read(text, 'As Lucrezia').command,
  );
  expect(commands).toEqual([
    { type: 'talk.speak', character, text: 'Hush' },
    { type: 'talk.emote', character, text: 'bows' },
    { type: 'talk.say', text: 'brb' },
  ]);
});

test.each([
  ['/w sam hi', 'Sam'],
  ['/w Sam (2) hi', 'Sam (2)'],
  ['/w Ana: hi', 'Ana'],
  ['/w "Ana Maria" hi', 'Ana Maria'],
  ['/w Bruno Black hi', 'Bruno Black'],
  ['/whisper bruno   hi', 'Bruno Black'],
  ['/w 李雷 hi', '李雷'],
  ["/w O'Neil & Sons hi", "O'Neil & Sons"],
  ['/w zoë hi', 'Zoë 🎲'],
  ['/w Il Dottore hi', 'Kim'],
  ['/W gm hi', 'Morgan'],
])('%s reaches %s', (draft, name) => {
  expect(read(draft).command).toEqual({ type: 'talk.whisper', to: [seatOf(name)], text: 'hi' });
});

test.each([
  ['/w Nobody hi', 'Nobody at this table is called “Nobody”'],
  ['/w Samuel hi', 'Nobody at this table'],
  ['/w Sam (3) hi', 'Nobody at this table'],
  ['/w Ana Maria is lying', 'two people'],
  ['/w Sam', 'after the name'],
  ['/w', 'who it is for'],
  ['/rol d6', 'no /rol command'],
  ['/gmroll d20', 'All rolls here are open'],
  ['/r', 'what to roll'],
  ['/me', 'what you do'],
  ['/', 'Try /r'],
])('%s gives a hint and sends nothing', (draft, hint) => {
  expect(read(draft)).toEqual({ hint: expect.stringContaining(hint) });
});

test('while whispering, nothing goes to the table', () => {
  const types = ['hi', '//hi', '/ooc hi', '/me winks', '/r d20 poison'].map(
    (draft) => read(draft, 'Whisper to Sam').command?.type,
  );
  expect(types).toEqual(['talk.whisper', 'talk.whisper', 'talk.whisper', undefined, undefined]);
});
