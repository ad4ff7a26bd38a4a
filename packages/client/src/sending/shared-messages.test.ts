import { expect, test } from 'vitest';
import { memoryStore } from '../testing/index.ts';
import { open, reaches, ROLL, rollsOf, said, say, setTable } from '../testing/table.ts';

/** Opens tabs of one browser, which share `messages` and have an outbox each. */
function browser(link: string) {
  const messages = memoryStore();
  return { messages, tab: () => open(link, { outbox: memoryStore(), messages }) };
}

async function closeWithUnsent(tab, commands) {
  tab.meddler.goOffline();
  await reaches(tab, ({ connection }) => connection.status === 'offline');
  for (const command of commands) void tab.send(command);
  tab.close();
}

test('messages outlast their tab, and land once from two new ones, and a roll does not', async () => {
  const { gm, seatLink } = await setTable();
  const { messages, tab } = browser(seatLink);
  const [first, second] = [await tab(), await tab()];
  await closeWithUnsent(first, [say('One'), ROLL, say('Two')]);
  await closeWithUnsent(second, [say('Three')]);

  const tabs = await Promise.all([tab(), tab()]);
  await Promise.all(tabs.map((each) => each.send(say('Back'))));
  await gm.send(say('End'));
  expect(said(gm)).toEqual(['One', 'Two', 'Three', 'Back', 'Back', 'End']);
  expect(rollsOf(gm)).toEqual([]);
  expect(messages.items.size).toBe(0);
});

test('a tab that stayed open sends what a closed one left, once it is back online', async () => {
  const { gm, seatLink } = await setTable();
  const { tab } = browser(seatLink);
  const stayed = await tab();
  stayed.meddler.goOffline();
  await closeWithUnsent(await tab(), [say('Left behind')]);
  void stayed.send(say('Written later'));

  stayed.meddler.goOnline();
  await gm.until(() => said(gm).length > 1);
  expect(said(gm)).toEqual(['Left behind', 'Written later']);
});

test('a message that is refused on return is handed back, with the reason', async () => {
  const { gm, seatLink } = await setTable();
  const { tab } = browser(seatLink);
  const whisper = { type: 'talk.whisper', to: ['s0123456789'], text: 'Psst' };
  await closeWithUnsent(await tab(), [whisper]);

  const returned = await tab();
  await reaches(returned, ({ refusedMessages }) => refusedMessages.length > 0);
  expect(returned.state.refusedMessages).toMatchObject([{ command: whisper, code: 'stale' }]);
  expect(gm.state.refusedMessages).toEqual([]);
});
