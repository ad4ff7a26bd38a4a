import { expect, test } from 'vitest';
import { readUserId, readWebhook } from './addresses.ts';
import { safeLines } from './markdown.ts';

const WEBHOOK = `123456789012345678/${'aB_-'.repeat(17)}`;
const ID = '80351110224678912';

test.each([
  [` https://discord.com/api/webhooks/${WEBHOOK}\n`, WEBHOOK],
  [`https://canary.discordapp.com/api/v9/webhooks/${WEBHOOK}/?wait=false#x`, WEBHOOK],
  [`https://ptb.discord.com/api/webhooks/${WEBHOOK}?thread_id=${ID}`, `${WEBHOOK}?thread_id=${ID}`],
])('only the webhook and its thread are kept of %s', (address, kept) => {
  expect(readWebhook(address)).toBe(kept);
});

test.each([
  ['', 'not the address of a Discord webhook'],
  [`http://discord.com/api/webhooks/${WEBHOOK}`, 'not the address'],
  [`https://discord.com.example/api/webhooks/${WEBHOOK}`, 'not the address'],
  [`https://discord.com@other.example/api/webhooks/${WEBHOOK}`, 'not the address'],
  [`https://discord.com:8443/api/webhooks/${WEBHOOK}`, 'not the address'],
  [`https://discord.com/channels/${ID}/${ID}`, 'a link to a channel'],
  ['https://discord.com/invite/friends', 'not a webhook'],
  [`https://discord.com/api/webhooks/${WEBHOOK.slice(0, 40)}`, 'cut off'],
  [`https://discord.com/api/webhooks/${WEBHOOK}/github`, 'more at its end'],
])('%s is refused, with what to paste instead', (address, cause) => {
  expect(() => readWebhook(address)).toThrow(new RegExp(`${cause}.*Copy Webhook URL`));
});

test('an id is a number that Discord could have made', () => {
  expect([` ${ID} `, `<@!${ID}>`].map(readUserId)).toEqual([ID, ID]);
  for (const typed of ['', 'ana#1234', '1234', `<@&${ID}>`, '9'.repeat(20)]) {
    expect(() => readUserId(typed)).toThrow('Copy User ID');
  }
  const inThread = `https://discord.com/api/webhooks/${WEBHOOK}?thread_id=general`;
  expect(() => readWebhook(inThread)).toThrow('Copy Thread ID');
});

test.each([
  [`@everyone <@${ID}> <t:1:R>`, [String.raw`\@everyone \<\@${ID}\> \<t:1:R\>`]],
  ['# a\n-# b\n\n>>> c\r1. d', ['\\# a', '\\-\\# b', '\\>\\>\\> c', '1\\. d']],
  ['__a__ **b** `c` \\', ['\\_\\_a\\_\\_ \\*\\*b\\*\\* \\`c\\` \\\\']],
  ['[safe](https://a.example/x_y**).', ['\\[safe\\](<https://a.example/x_y%2a%2a>).']],
  ['https://a.example/__x~~', ['<https://a.example/%5f_x%7e~>']],
  ['It was ||the\nbutler||!', ['It was \\[spoiler\\]!']],
  [`https://a.example/r/x#p${'0f'.repeat(16)}`, ['<https://a.example/r/x#> (key removed)']],
  [`see discord.com/api/webhooks/${WEBHOOK}`, ['see discord.com (key removed)']],
])('typed text stays text: %s', (typed, lines) => {
  expect(safeLines(typed)).toEqual(lines);
});
