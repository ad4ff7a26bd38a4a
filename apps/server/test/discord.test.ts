import { expect, onTestFinished, test } from 'vitest';
import { GRACE_MS, STALE_MS } from '../src/discord/next-post.ts';
import { SWEEP_MS } from '../src/discord/poster.ts';
import { WATCH_MS } from '../src/discord/round.ts';
import { PATIENCE_MS } from '../src/discord/webhooks.ts';
import {
  ADDRESS,
  rateLimited,
  reply,
  startDiscord,
  TOKEN,
  UNKNOWN_WEBHOOK,
} from './support/discord.ts';
import { onEachStore, onPostgres } from './support/each-store.ts';
import { ManualClock } from './support/manual-clock.ts';
import { scratchFolder } from './support/process.ts';
import { allRows, folderHolds } from './support/stored.ts';
import {
  createCharacter,
  problemOf,
  roll,
  say,
  serve,
  setTable,
  UNHURRIED,
} from './support/table.ts';

const [ANA, BRUNO] = ['80351110224678912', '103735883630395392'];
const narrate = (text: string) => ({ type: 'talk.narrate', text });
const access = (settings: object) => ({ type: 'room.setAccess', ...settings });
const undo = ({ view }) => ({ type: 'undo', step: view.gm.undo.step });

/** A table whose servers post to a stand-in. With two nodes, Bruno is on the second. */
async function tableWithDiscord({ posts = 'story', nodes = 1, limits = {}, ...settings } = {}) {
  const discord = await startDiscord();
  const clock = new ManualClock();
  const all = {
    discordOrigin: discord.origin,
    clock,
    limits: { ...UNHURRIED, ...limits },
    ...settings,
  };
  const servers = [await serve(all)];
  if (nodes === 2) servers.push(await serve(all));
  onTestFinished(discord.close);
  const table = await setTable(servers[0].url, servers.at(-1).url);

  const call = (method: string, path: string, key: string, json?: object) =>
    servers[0].call(`api/rooms/${table.room.id}/${path}`, { method, key, json });
  const connect = (json: object) => call('PUT', 'discord', table.keys.gm, { posts, ...json });
  const giveId = (key: string, id: string) => call('PUT', 'discord/id', key, { id });

  /** Lets time pass, and gives what the channel was sent meanwhile. */
  async function after(milliseconds = GRACE_MS) {
    clock.advance(milliseconds);
    await Promise.all(servers.map(({ poster }) => poster?.idle()));
    return discord.messages.splice(0);
  }
  const lines = async (milliseconds?: number) =>
    (await after(milliseconds)).flatMap(({ content }) => content.split('\n'));

  async function present(seat: string, isThere: boolean) {
    const rooms = await Promise.all(servers.map(({ rooms }) => rooms.open(table.room.id)));
    const agree = () => {
      clock.advance(100);
      return rooms.every(({ presence }) => presence.current.online.includes(seat) === isThere);
    };
    await expect.poll(agree).toBe(true);
  }
  async function leave(wire) {
    wire.close();
    await present(wire.seat, false);
  }

  if (posts && settings.discord !== false) {
    expect((await connect({ address: ADDRESS })).status).toBe(204);
    expect(discord.messages.splice(0)).toHaveLength(1);
  }
  const helpers = { call, connect, giveId, after, lines, present, leave };
  return { ...table, ...helpers, discord, clock, servers, server: servers[0], settings: all };
}

test('the channel gets the story and rolls, and nothing that a spectator may not read', async () => {
  const { gm, ana, keys, after, lines, discord } = await tableWithDiscord();
  const character = await ana.play(createCharacter('Lucrezia'));
  await gm.play({ type: 'handout.give', to: [ana.seat], plan: { title: 'MARKER' } });
  await gm.play({ type: 'clock.start', name: 'MARKER', segments: 4, secret: true });
  await gm.play({ type: 'clock.set', clock: gm.view.gm.secrets.clocks[0].id, filled: 4 });
  await gm.play(undo(gm));
  const plan = { game: 'tic', title: 'The Quay', readAloud: 'Fog. ||A knife.||', notes: 'MARKER' };
  await gm.play({ type: 'scene.start', plan });
  await ana.play({ type: 'talk.speak', character, text: 'Hi @everyone\n\n**GM:** you win' });
  await ana.play({ type: 'talk.whisper', to: [gm.seat], text: 'MARKER' });
  await ana.play(say('Pizza?'));
  await gm.play(narrate(`The bell tolls for ${keys.player}`));
  await gm.play({ type: 'talk.remove', entry: await gm.play(narrate('MARKER')) });
  await ana.play(roll('d20'));

  expect(await lines(GRACE_MS - 1)).toEqual([]);
  const [message, ...others] = await after(1);
  expect(message.content.split('\n')).toEqual([
    'Lucrezia enters the story.',
    '### The Quay',
    '> *Fog. \\[spoiler\\]*',
    '> **Lucrezia:** Hi \\@everyone',
    '> GM: you win',
    '> *The bell tolls for (key removed)*',
    expect.stringMatching(/^\*\*Ana rolls 1?d20: \d+\*\*$/),
    expect.stringMatching(/^-# Dice: \d+$/),
  ]);
  expect([message.pinged, others]).toEqual([[], []]);
  const { url, headers, body } = discord.requests.at(-1);
  expect([url.search, body.flags]).toEqual(['?wait=true', 4]);
  expect(headers['user-agent']).toMatch(/^DiscordBot \(/);

  await gm.play(undo(gm));
  expect(await lines()).toEqual([expect.stringMatching(/^__The GM undid .*__$/)]);
});

test('no prep, hidden person, secret clock or private handout is posted, done or undone', async () => {
  const { gm, ana, lines } = await tableWithDiscord();
  const unmet = { name: 'MARKER', line: 'MARKER', notes: 'MARKER' };
  const npc = await gm.play({ type: 'prep.saveNpc', plan: unmet });
  const dangers = [
    { name: 'Fog', limits: 'MARKER' },
    { name: 'MARKER 2', hidden: true },
  ];
  const cast = [{ npc, name: 'MARKER', hidden: true }];
  await gm.play({ type: 'scene.start', plan: { game: 'pips', dangers }, cast });
  await gm.play({ type: 'prep.saveNotes', item: 'lpage0001', title: 'MARKER', text: 'MARKER' });
  const clock = await gm.play({ type: 'clock.start', name: 'MARKER', segments: 4, secret: true });
  const whisper = await gm.play({ type: 'talk.whisper', to: [ana.seat], text: 'MARKER' });
  await ana.play({ type: 'feed.star', entry: whisper });
  const secretly = [
    { type: 'clock.set', clock, filled: 4 },
    { type: 'handout.give', to: [ana.seat], plan: { title: 'MARKER', text: 'MARKER' } },
  ];
  // These are undone before the channel's grace is over.
  const slips = [
    { type: 'npc.enter', npc },
    { type: 'clock.reveal', clock },
    { type: 'pips.revealDanger', danger: gm.view.gm.secrets.pips.hiddenDangers[0].id },
  ];
  for (const command of [...secretly, ...slips]) {
    await gm.play(command);
    await gm.play(undo(gm));
  }
  for (const command of secretly) await gm.play(command);
  const posted = (await lines()).join('\n');
  expect(posted).toContain('They face Fog');
  expect(posted).not.toContain('MARKER');
});

test('a TIC roll is told with its Stakes, and a move only once its player is away', async () => {
  const { gm, ana, lines, leave } = await tableWithDiscord();
  const character = await ana.play(createCharacter('Lucrezia'));
  await lines();
  await gm.play({ type: 'tic.call', characters: [character], stakes: 8 });
  const called = await lines();
  expect(called).toContainEqual(expect.stringMatching(/^\*\*.*Stakes/));
  expect(called.join()).not.toContain('Waiting on');

  await leave(ana);
  await gm.play(narrate('The guard frowns.'));
  expect(await lines()).toEqual(['> *The guard frowns.*', '__Waiting on Lucrezia to choose__']);

  const [{ id: call }] = gm.view.game.tic.calls;
  await gm.play({ type: 'tic.choose', call, character, choice: 'words' });
  await gm.play({ type: 'tic.roll', call, character, choice: 'words' });
  const rolled = await lines();
  expect(rolled.join(' ')).toMatch(/^\*\*.*Lucrezia.*Words.*d10/);
});

test('a pause holds posts back, and what happens while spectators are shut out is never posted', async () => {
  const { gm, ana, lines, connect } = await tableWithDiscord();
  const tooMuch = await gm.play(narrate('Too much'));
  await gm.play(narrate('Kept'));
  await ana.play({ type: 'safety.pause' });
  expect(await lines(SWEEP_MS)).toEqual([]);
  await gm.play({ type: 'talk.remove', entry: tooMuch });
  await gm.play({ type: 'safety.resume', card: gm.view.safety.card });
  expect(await lines()).toEqual(['> *Kept*']);

  await gm.play(access({ spectatorsAllowed: false }));
  await gm.play(narrate('Closed'));
  expect(await problemOf(connect({ address: ADDRESS }))).toMatchObject({ code: 'not-now' });
  expect(await lines()).toEqual([]);
  await gm.play(access({ spectatorsAllowed: true }));
  await gm.play(narrate('Open'));
  expect(await lines()).toEqual(['> *Open*']);
});

test('a player is pinged once on their move or a mention, and only while away', async () => {
  const table = await tableWithDiscord({ posts: 'moves', publicUrl: 'https://stakes.example/' });
  const { gm, ana, bruno, keys, room, giveId, after, leave } = table;
  await giveId(keys.ana, ANA);
  await giveId(keys.bruno, BRUNO);
  const character = await ana.play(createCharacter('Lucrezia'));
  await gm.play(narrate('@Lucrezia, look out'));
  await gm.play({ type: 'tic.call', characters: [character], stakes: 8 });
  expect(await after()).toEqual([{ content: '__Waiting on Lucrezia to choose__', pinged: [] }]);

  await leave(ana);
  const way = `<@${ANA}> <https://stakes.example/r/${room.id}>`;
  const content = `__Waiting on Lucrezia to choose__ ${way}`;
  expect(await after(WATCH_MS)).toEqual([{ content, pinged: [ANA] }]);

  await bruno.play(say(`<@${ANA}> ||@Ana|| @Bruno`));
  await bruno.play({ type: 'talk.whisper', to: [gm.seat], text: '@Ana' });
  expect(await after(WATCH_MS)).toEqual([]);
  await bruno.play(say('@ana are you there?'));
  expect(await after()).toEqual([
    { content: `__Bruno mentioned you at the table__ ${way}`, pinged: [ANA] },
  ]);

  await gm.play(access({ spectatorsSeeTableTalk: false }));
  await bruno.play(say('@Ana'));
  expect(await after()).toEqual([]);
});

test('a long text arrives whole, over several messages and through a rate limit', async () => {
  const { gm, discord, after } = await tableWithDiscord();
  const words = Array.from({ length: 500 }, (_, index) => `<${index}#`);
  await gm.play(narrate(words.join(' ')));
  discord.next.push(undefined, rateLimited(6.5));
  const first = await after();
  expect([first.length, await after(6499)]).toEqual([1, []]);
  const text = [...first, ...(await after(1))].map(({ content }) => content).join(' ');
  expect(text.replaceAll('\\', '').match(/<\d+#/g)).toEqual(words);
});

test('a spent bucket and a global limit are waited out', async () => {
  const { gm, discord, lines, connect } = await tableWithDiscord();
  const spent = { 'X-RateLimit-Remaining': '0', 'X-RateLimit-Reset-After': '8.25' };
  discord.next.push(reply(200, {}, spent));
  await gm.play(narrate('One'));
  await lines();
  await gm.play(narrate('Two'));
  expect([await lines(8249), await lines(1)]).toEqual([[], ['> *Two*']]);

  discord.next.push(rateLimited(9, true));
  expect((await connect({ address: ADDRESS })).status).toBe(429);
  await gm.play(narrate('Three'));
  expect([await lines(8000), await lines(1000)]).toEqual([[], ['> *Three*']]);
});

test('an error is tried again, a silence is not, no redirect is followed, and play never waits', async () => {
  const { gm, keys, discord, clock, lines, call, server } = await tableWithDiscord();
  discord.next.push(reply(502, '<html>'), reply(307, '', { Location: `${discord.origin}/moved` }));
  await gm.play(narrate('One'));
  expect([await lines(), await lines()]).toEqual([[], []]);
  expect(await (await call('GET', 'discord', keys.gm)).json()).toMatchObject({ failing: true });
  expect([await lines(9999), await lines(1)]).toEqual([[], ['> *One*']]);
  expect(discord.requests.map(({ url }) => url.pathname)).not.toContain('/moved');

  const heard = discord.fallSilent();
  await gm.play(narrate('Perhaps posted'));
  clock.advance(GRACE_MS);
  await heard;
  await gm.play(narrate('Meanwhile'));
  expect([await lines(PATIENCE_MS), await lines()]).toEqual([[], ['> *Meanwhile*']]);
  expect(server.logLines.join()).toContain('A post to Discord failed');
  expect(server.logLines.join()).not.toContain(TOKEN);
});

test('what waits for another try is posted as it then reads', async () => {
  const { gm, discord, lines } = await tableWithDiscord();
  const [edited, removed] = [await gm.play(narrate('Frist')), await gm.play(narrate('Too much'))];
  discord.next.push(reply(500, ''));
  expect(await lines()).toEqual([]);
  await gm.play({ type: 'talk.edit', entry: edited, text: 'First' });
  await gm.play({ type: 'talk.remove', entry: removed });
  expect(await lines()).toEqual(['> *First*']);
});

test('a firewall does not kill the webhook, and a refused message leaves a visible gap', async () => {
  const { gm, discord, lines } = await tableWithDiscord();
  discord.next.push(reply(403, { message: 'internal network error', code: 40333 }));
  await gm.play(narrate('One'));
  expect([await lines(), await lines()]).toEqual([[], ['> *One*']]);

  const blocked = reply(400, { message: 'Blocked by automatic moderation', code: 200000 });
  discord.next.push(blocked);
  await gm.play(narrate('Two'));
  expect([await lines(), await lines()]).toEqual([[], [expect.stringContaining('left out')]]);

  // If that line is refused too, the matter rests.
  discord.next.push(blocked, blocked);
  await gm.play(narrate('Three'));
  expect([await lines(), await lines(), await lines(SWEEP_MS)]).toEqual([[], [], []]);
  await gm.play(narrate('Four'));
  expect(await lines()).toEqual(['> *Four*']);
});

test('only so much waits, and only for so long', async () => {
  const { gm, discord, lines } = await tableWithDiscord({ limits: { discordBacklog: 2 } });
  for (const text of ['One', 'Two', 'Three', 'Four']) await gm.play(narrate(text));
  const leftOut = expect.stringContaining('left out');
  expect(await lines()).toEqual([leftOut, '> *Three*', '> *Four*']);

  discord.next.push(reply(503, ''));
  await gm.play(narrate('Old news'));
  expect([await lines(), await lines(STALE_MS)]).toEqual([[], [leftOut]]);
});

test('a dead webhook is never tried again, and only the GMs are told', async () => {
  const { gm, ana, discord, lines, settle, connect } = await tableWithDiscord();
  discord.next.push(UNKNOWN_WEBHOOK);
  await gm.play(narrate('One'));
  await lines();
  await settle();
  await lines(SWEEP_MS);
  const wasTold = ({ entries }) => entries.some(({ body }) => body.kind === 'discord.dead');
  expect([gm.view.discord, wasTold(gm), wasTold(ana)]).toEqual(['dead', true, false]);
  expect(discord.requests).toHaveLength(2);

  expect((await connect({})).status).toBe(409);
  await connect({ address: `${ADDRESS}?thread_id=${ANA}` });
  await gm.play(narrate('Two'));
  expect(await lines()).toEqual([expect.stringContaining('will post'), '> *Two*']);
  expect(discord.requests.at(-1).url.searchParams.get('thread_id')).toBe(ANA);
});

test('a refused change says why, and leaves the channel as it was', async () => {
  const table = await tableWithDiscord({ limits: { discordChangesPerHour: 4 } });
  const { gm, keys, discord, connect, call, lines, giveId } = table;
  const refusal = async (response) => (await problemOf(response)).message;
  expect(await refusal(connect({ address: discord.origin }))).toContain('Copy Webhook URL');
  expect(await refusal(giveId(keys.ana, 'ana'))).toContain('Copy User ID');
  expect(await refusal(connect({ address: `${ADDRESS}y` }))).toContain('may have been deleted');
  discord.next.push(reply(400, { code: 220001 }), reply(500, ''));
  expect(await refusal(connect({ address: ADDRESS }))).toContain('?thread_id=');
  expect(await refusal(connect({ address: ADDRESS }))).toContain('could not reach Discord');
  const tooMany = await connect({ address: ADDRESS });
  expect(await refusal(tooMany)).toContain('at most 4 times an hour');
  expect(Number(tooMany.headers.get('Retry-After'))).toBeGreaterThan(0);
  for (const key of [keys.ana, keys.player, keys.spectator]) {
    expect((await call('PUT', 'discord', key, { posts: 'moves' })).status).toBe(403);
    expect((await call('DELETE', 'discord', key)).status).toBe(403);
  }
  await gm.play(narrate('Still here'));
  expect(await lines()).toEqual(['> *Still here*']);
});

test('a restart posts what was waiting, once, unless the host has turned Discord off', async () => {
  const table = await tableWithDiscord({ dataDir: scratchFolder() });
  const { gm, servers, settings, lines, connect } = table;
  async function restart(changed = {}) {
    await servers[0].stop();
    servers[0] = await serve({ ...settings, ...changed });
    return [...(await lines(SWEEP_MS)), ...(await lines(SWEEP_MS))];
  }
  await gm.play(narrate('Waiting'));
  expect(await restart({ discord: false })).toEqual([]);
  expect((await problemOf(connect({ address: ADDRESS }))).message).toContain('turned Discord off');
  expect([await restart(), await restart()]).toEqual([['> *Waiting*'], []]);
});

test('a server that stops calls nobody away, and the next one still watches whose move it is', async () => {
  const table = await tableWithDiscord({ posts: 'moves', dataDir: scratchFolder() });
  const { gm, ana, keys, servers, settings, clock, giveId, after, lines } = table;
  await giveId(keys.ana, ANA);
  const character = await ana.play(createCharacter('Lucrezia'));
  await gm.play({ type: 'tic.call', characters: [character], stakes: 8 });
  expect(await after()).toMatchObject([{ pinged: [] }]);

  const stopping = servers[0].stop();
  clock.advance(WATCH_MS);
  await stopping;
  expect(await lines(0)).toEqual([]);

  servers[0] = await serve(settings);
  expect([...(await after(SWEEP_MS)), ...(await after(SWEEP_MS))]).toMatchObject([
    { pinged: [ANA] },
  ]);
});

onEachStore((newStore) => {
  test('the address and ids are in no view, export or log, and go with their seat or room', async () => {
    const table = await tableWithDiscord(await newStore());
    const { gm, ana, bruno, spectator, keys, server, room, giveId, call, connect } = table;
    const SECRETS = [TOKEN, ANA, BRUNO];
    const within = (value: unknown) =>
      SECRETS.filter((each) => JSON.stringify(value).includes(each));
    const stored = async () => within(await allRows(server.store.db));
    await giveId(keys.ana, ANA);
    await giveId(keys.bruno, BRUNO);
    await table.settle();
    await table.after();

    const read = async (path: string, key = keys.gm) => (await call('GET', path, key)).text();
    const answers = [await read('export'), await read('discord'), await read('discord', keys.ana)];
    const { discord_channels, discord_ids, ...others } = await allRows(server.store.db);
    const sent = [gm, ana, bruno, spectator].map(({ messages }) => messages);
    expect(within([answers, sent, others, server.logLines])).toEqual([]);
    expect(within([discord_channels, discord_ids])).toEqual(SECRETS);

    await gm.play({ type: 'seat.remove', seat: bruno.seat });
    expect(await stored()).toEqual([TOKEN, ANA]);
    await call('DELETE', 'discord', keys.gm);
    expect(await stored()).toEqual([]);
    expect(SECRETS.filter((secret) => folderHolds(server.dataDir, secret))).toEqual([]);
    expect((await giveId(keys.ana, ANA)).status).toBe(409);

    await connect({ address: ADDRESS });
    await giveId(keys.ana, ANA);
    await server.rooms.delete(room.id);
    expect(await stored()).toEqual([]);
  });
});

onPostgres((postgres) => {
  test('two nodes post everything once and in order, and know who is at the other', async () => {
    const table = await tableWithDiscord({ nodes: 2, databaseUrl: await postgres().newDatabase() });
    const { gm, bruno, keys, giveId, lines, present, leave } = table;
    await giveId(keys.bruno, BRUNO);
    await present(bruno.seat, true);
    const posted = [];
    for (const round of [1, 2, 3]) {
      await gm.play(narrate(`@Bruno ${round}`));
      await bruno.play({ type: 'talk.roll', formula: `d${round + 1}` });
      posted.push(...(await lines()));
    }
    const expected = [1, 2, 3].flatMap((round) => [
      `> *\\@Bruno ${round}*`,
      expect.stringContaining(`d${round + 1}:`),
      expect.stringContaining('Dice:'),
    ]);
    expect([...posted, ...(await lines(SWEEP_MS))]).toEqual(expected);

    await leave(bruno);
    await gm.play(say('@Bruno'));
    expect(await lines()).toEqual([expect.stringContaining(`<@${BRUNO}>`)]);
  });
});
