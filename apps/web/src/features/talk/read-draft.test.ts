import { actorOf } from '@open-stakes/rules';
import { TestRoom } from '@open-stakes/rules/testing';
import { expect, test } from 'vitest';
import { completionsOf } from './complete-name.ts';
import { readDraft } from './read-draft.ts';
import { contentsFor } from './unsent.ts';
import { voicesOf } from './voices.ts';

const room = new TestRoom();
const writer = room.player('Lucrezia');
const others = ['Sam', 'Sam', 'Ana', 'Ana Maria', 'Bruno Black', '李雷', "O'Neil & Sons", 'Zoë 🎲'];
for (const name of [...others, 'The Baron', 'Lady Vex', 'Cleo', 'Eva Maria', 'Will'])
  room.join(name);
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
  ['／ｒ ２ｄ６', { type: 'talk.roll', formula: '２ｄ６' }],
  ['  - a\n  - b', { type: 'talk.say', text: '  - a\n  - b' }],
  ['\\*sigh\\*', { type: 'talk.say', text: '\\*sigh\\*' }],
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
  ['/whisper @bruno black   hi', 'Bruno Black'],
  ['/w 李雷 hi', '李雷'],
  ["/w O'Neil & Sons hi", "O'Neil & Sons"],
  ['/w O’Neil & Sons hi', "O'Neil & Sons"],
  ['/w zoë hi', 'Zoë 🎲'],
  ['/w Il Dottore hi', 'Kim'],
  ['/W gm hi', 'Morgan'],
  ['/w the GM hi', 'Morgan'],
  ['/w the baron hi', 'The Baron'],
  ['/w Cleo, hi', 'Cleo'],
  ['\u200b/w Cleo:hi', 'Cleo'],
])('%s reaches %s', (draft, name) => {
  expect(read(draft).command).toEqual({ type: 'talk.whisper', to: [seatOf(name)], text: 'hi' });
});

test.each([
  ['/w Nobody hi', 'Nobody at this table is called “Nobody”'],
  ['/w Samuel hi', 'Nobody at this table'],
  ['/w Sam (3) hi', 'Nobody at this table'],
  ['/w Ana Maria is lying', 'two people'],
  ['/w The ferrywoman lies', 'Nobody at this table'],
  ['/w Lady Morgana hi', 'Write the whole name: “Lady Vex”'],
  ['/w eva lopez hi', '“Eva Maria”'],
  ['/w Ana Mraia hi', 'two people'],
  ['/w Cleo, Smm the key is fake', 'called “Smm”'],
  ['/w cleo, bruno the key is fake', '“Bruno Black”'],
  ['\\w Cleo secret', 'starts with /'],
  ['/w Sam 2 hi', 'two people'],
  ['/w Sam, Cleo is the traitor', 'Should Cleo hear this too?'],
  ['/w Sam and Cleo can’t be trusted', 'Should Cleo hear this too?'],
  ['/w Cleo, will you help?', 'Should Will hear this too?'],
  ['\u200e\\w Cleo secret', 'starts with /'],
  ['・ｗ Cleo secret', 'starts with /'],
  ['、w Cleo secret', 'starts with /'],
  ['/ooc /w Cleo secret', 'one whisper at a time'],
  ['Hello\u2028/w Cleo secret', 'one whisper at a time'],
  ['!whisper Cleo secret', 'starts with /'],
  ['Hello all\n/w Cleo secret', 'one whisper at a time'],
  ['/w Sam hi\n/w Cleo secret', 'one whisper at a time'],
  ['/r d20 # attack\n/r d8', 'one roll at a time'],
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

test.each([
  ['/w Sam, Cleo the key is fake', ['Sam', 'Cleo'], 'the key is fake'],
  ['/w sam,cleo and the GM: Ana lies', ['Sam', 'Cleo', 'Morgan'], 'Ana lies'],
  ['/w "Ana" , "Lady Vex" Maria lies', ['Ana', 'Lady Vex'], 'Maria lies'],
  ['/w Sam, the key is fake', ['Sam'], 'the key is fake'],
  ['/w @Sam @Cleo run', ['Sam', 'Cleo'], 'run'],
  ['/w Sam, Cleo: is it safe?', ['Sam', 'Cleo'], 'is it safe?'],
  ['/w Sam, I have it', ['Sam'], 'I have it'],
  ['/w Sam: Cleo lies', ['Sam'], 'Cleo lies'],
  ['/w Sam and then we run', ['Sam'], 'and then we run'],
])('%s reaches exactly %j', (draft, names, text) => {
  expect(read(draft).command).toEqual({ type: 'talk.whisper', to: names.map(seatOf), text });
});

test('GM is whoever runs the game now, whatever the seats are called', () => {
  const table = new TestRoom();
  const [heir, writer] = [table.join('Heir'), table.join('Writer')];
  const hearers = () => readDraft('/w GM hi', { kind: 'self' }, table.view('player')).command.to;

  table.send(table.gm, { type: 'room.handOver', seat: heir });
  expect(hearers()).toEqual([table.gm, heir]);
  table.send(heir, { type: 'seat.setRole', seat: table.gm, role: 'player' });
  expect(hearers()).toEqual([heir]);
  expect(completionsOf('/w g', table.view('player'), writer)).toEqual([
    { name: 'GM', detail: 'Heir (GM)', draft: '/w GM ' },
  ]);
});

test('a narrator’s /me is narration', () => {
  const { command } = readDraft('/me thunder rolls', { kind: 'narrator' }, view);
  expect(command).toEqual({ type: 'talk.narrate', text: 'thunder rolls' });
});

test.each([
  ['/w an', ['/w "Ana" ', '/w "Ana Maria" ']],
  ['/w vex', ['/w "Lady Vex" ']],
  ['/w zoe', ['/w "Zoë 🎲" ']],
  ['/w Sam (2), cl', ['/w Sam (2), Cleo ']],
  ['/w Cleo, cl', []],
  ['/w luc', []],
  ['/w Cleo ', []],
  ['/w', []],
  ['cl', []],
])('%j completes to %j', (draft, drafts) => {
  expect(completionsOf(draft, view, writer.seat).map((option) => option.draft)).toEqual(drafts);
});

test('every completed name reaches its own seat, whatever word follows it', () => {
  const reached = completionsOf('/w ', view, writer.seat).map(
    ({ draft }) => read(`${draft}Maria lies`).command,
  );
  expect(new Set(reached.map(({ text }) => text))).toEqual(new Set(['Maria lies']));
  expect(new Set(reached.map(({ to }) => to.join())).size).toBe(view.seats.length - 1);
});

test('a whisper that is handed back is still one, and waits if a hearer has left', () => {
  const whisper = { type: 'talk.whisper', to: [seatOf('Ana')], text: 'Maria lies' };
  expect(read(contentsFor(whisper, view).text)).toEqual({ command: whisper });
  const orphan = contentsFor({ ...whisper, to: ['s0123456789'], text: 'Cleo lies' }, view);
  expect(read(orphan.text)).toEqual({ hint: expect.stringContaining('who it is for') });
});
