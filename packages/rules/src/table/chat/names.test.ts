import { expect, test } from 'vitest';
import { seatsMentionedIn } from './names.ts';

const NAMES = ['Ana', 'Ana Maria', 'Sam', 'Sam (2)', 'O’Neil', 'Zoë 🎲', '美咲', 'Иван', 'Bruno'];
const view = {
  seats: [
    { id: 'Morgan', name: 'Morgan', role: 'gm', character: null },
    ...NAMES.map((name) => ({ id: name, name, role: 'player', character: `of ${name}` })),
  ],
  game: { characters: [{ id: 'of Bruno', name: 'Il Dottore' }] },
};

test.each([
  ['@ana, your turn', ['Ana']],
  ['@Ana Maria is late', ['Ana Maria']],
  ['Is it @Ana’s? (@Sam) @Ana', ['Ana', 'Sam']],
  ['@Sam (2) and @"Il Dottore"', ['Sam (2)', 'Bruno']],
  ["@O'Neil @Zoe\u0308!", ['O’Neil', 'Zoë 🎲']],
  ['ねえ＠美咲さん、@иван', ['美咲', 'Иван']],
  ['**@GM** or @the DM', ['Morgan']],
  ['Ana, @Anabel, @ Sam, @Иванов, @everyone', []],
  ['me@ana.example https://example.org/@Sam', []],
])('a mention is "@" and a whole name: %s', (text, seats) => {
  expect(seatsMentionedIn(text, view)).toEqual(seats);
});
