import { expect, test, vi } from 'vitest';
import { memoryStore } from '../testing/index.ts';
import { DONE, open, ROLL, rollsOf, said, say, setTable, verdicts } from '../testing/table.ts';

test('a command whose answer is lost is sent again under its id, and lands once', async () => {
  const { gm, seatLink } = await setTable();
  const player = await open(seatLink);
  player.meddler.deaf = true;
  const answer = player.send(ROLL);
  await gm.until(() => rollsOf(gm).length > 0);

  player.meddler.goOnline();
  expect(await answer).toMatchObject(DONE);
  const [first, second] = player.meddler.sent;
  expect(second).toEqual(first);
  expect(verdicts(player)).toEqual(['verified']);
});

test('commands keep their order when the first cannot be stored at once', async () => {
  const { gm, server } = await setTable();
  vi.spyOn(server().store, 'commit').mockRejectedValueOnce(new Error('The disk is full'));
  await Promise.all(['One', 'Two', 'Three'].map((text) => gm.send(say(text))));
  expect(said(gm)).toEqual(['One', 'Two', 'Three']);
  expect(gm.meddler.sent).toHaveLength(4);
});

test('a reload sends what the last page had no answer to, once, and from its own seat', async () => {
  const { gm, seatLink, links } = await setTable();
  const outbox = memoryStore();
  const before = await open(seatLink, { outbox });
  before.meddler.deaf = true;
  void before.send(say('Arrived'));
  const unanswered = before.send(say('Still waiting'));
  await gm.until(() => said(gm).length > 0);
  before.close();
  expect(await unanswered).toMatchObject({ status: 'unavailable' });

  expect((await open(links.gm, { outbox })).meddler.sent).toEqual([]);
  const after = await open(seatLink, { outbox });
  await after.send(say('New'));
  expect(said(after)).toEqual(['Arrived', 'Still waiting', 'New']);
  expect(outbox.items.size).toBe(0);
});

test('storage that is full or garbled does not stop play', async () => {
  const { seatLink } = await setTable();
  const refuse = () => {
    throw new Error('QuotaExceededError');
  };
  const broken = { getItem: () => '{garbled', setItem: refuse, removeItem: refuse };
  const player = await open(seatLink, { outbox: broken, nonces: broken });
  expect(await player.send(ROLL)).toMatchObject(DONE);
});

test('a double tap gives one roll, and different rolls follow each other', async () => {
  const gm = await open((await setTable()).links.gm, { mergeDoubleTaps: true });
  const answers = await Promise.all([ROLL, ROLL, { ...ROLL, formula: 'd20' }].map(gm.send, gm));
  expect(answers).toMatchObject([DONE, DONE, DONE]);
  expect(rollsOf(gm).map(({ receipt }) => receipt.dice.length)).toEqual([2, 1]);
});

test("a bot's equal rolls are each made", async () => {
  const { gm } = await setTable();
  await Promise.all([gm.send(ROLL), gm.send(ROLL)]);
  expect(rollsOf(gm)).toHaveLength(2);
});

test('commands past the rate limit wait their turn, and none is dropped', async () => {
  const { gm } = await setTable({ limits: { commandBurst: 2, commandsPerSecond: 50 } });
  const texts = ['1', '2', '3', '4', '5', '6'];
  await Promise.all(texts.map((text) => gm.send(say(text))));
  expect(said(gm)).toEqual(texts);
});

test('a commitment keeps its nonce through refusals, reloads and tabs, until it is spent', async () => {
  const { seatLink } = await setTable();
  const nonces = memoryStore();
  const first = await open(seatLink, { nonces });
  expect(await first.send({ ...ROLL, formula: 'no dice' })).toMatchObject({ status: 'refused' });
  first.close();

  const second = await open(seatLink, { nonces });
  await second.send(ROLL);
  await second.send(ROLL);
  const [spent, next] = rollsOf(second).map(({ receipt }) => receipt.nonce);
  expect(spent).toBe(first.meddler.sent[0].dice.nonce);
  expect(next).not.toBe(spent);
  expect(nonces.items.size).toBe(0);
});

test('a command that does not roll gives no nonce away', async () => {
  const { gm } = await setTable();
  await gm.send(say('Hello'));
  expect(gm.meddler.sent).toEqual([{ id: expect.any(String), command: say('Hello') }]);
});

test('a message over the limit is refused unsent, by its bytes, and the next one goes', async () => {
  const { gm } = await setTable({ limits: { messageBytes: 2000 } });
  const [over, under] = await Promise.all(['é', 'e'].map((one) => gm.send(say(one.repeat(1500)))));
  expect(over).toMatchObject({ code: 'too-large', message: expect.stringContaining('2,000') });
  expect(under).toMatchObject(DONE);
  expect(gm.meddler.sent).toHaveLength(1);
});

test('what is not a JSON object is refused, not thrown', async () => {
  const { gm } = await setTable();
  const circular = { type: 'talk.say' };
  circular.text = circular;
  for (const command of [circular, undefined, null, 'talk.say', [], { type: 1n }]) {
    expect(await gm.send(command)).toMatchObject({ status: 'refused', code: 'invalid' });
  }
});

test('an answer never comes ahead of the change that it confirms', async () => {
  const { gm, seatLink } = await setTable();
  const player = await open(seatLink);
  player.meddler.hear = (message) => (message.entries?.[0].body.text === 'Lost' ? null : message);
  await gm.send(say('Lost'));
  await player.send(say('Mine'));
  expect(said(player)).toEqual(['Lost', 'Mine']);
});
