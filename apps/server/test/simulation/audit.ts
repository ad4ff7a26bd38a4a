import { DEFAULT_LIMITS } from '@open-stakes/protocol';
import { byId, chainFault, headAfter, receiptFault, viewFor } from '@open-stakes/rules';
import { isDeepStrictEqual } from 'node:util';
import { ruleLimitsOf } from '../../src/rooms/environment.ts';
import { collect } from './database.ts';
import type { Party } from './party.ts';
import type { Tab } from './tab.ts';

const EVERY_STEP = Number.MAX_SAFE_INTEGER;

/** The last `count` entries that a reader may read, and whether there are older ones. */
async function storedFeed({ cluster, room }: Party, reader, count: number) {
  const read = (before?: string) =>
    cluster.database.store.feedPage(room, { reader, before, upToSeq: EVERY_STEP });
  let { entries, more } = await read();
  while (more && entries.length < count) {
    const older = await read(entries[0].id);
    entries = [...older.entries, ...entries];
    more = older.more;
  }
  return { feed: entries.slice(-count), hasOlder: more || entries.length > count };
}

async function storedBoard({ cluster, room, state }: Party, audience: string) {
  const request = { board: state.table.boards.open, withHidden: audience === 'gm' };
  const rows = await collect(cluster.database.store.boards.items(room, request));
  const items = new Map(rows.map((json) => JSON.parse(json)).map((item) => [item.id, item]));
  return { status: 'ready', items, drags: new Map() };
}

async function auditTab(party: Party, tab: Tab): Promise<void> {
  const { world, state, tabs } = party;
  const { name, seat } = tab.person;
  const { connection, room } = tab.client.state;
  const differs = (what: string) => world.violated('clients converge', `${name}'s ${what} differs`);

  tab.reportAlarms();
  if (connection.status === 'closed') {
    return world.violated('seats last', `${name} was shut out: ${connection.problem.message}`);
  }
  if (connection.status !== 'online') return differs('connection');
  if (tab.unanswered > 0 || tab.sessionStorage.items.size > 0) {
    world.violated('commands are answered', `${name} is still waiting`);
  }

  const audience = byId(state.table.seats, seat)?.role ?? 'spectator';
  if (!isDeepStrictEqual(room.view, viewFor(state, audience, ruleLimitsOf(DEFAULT_LIMITS))))
    differs('view');
  const { feed, hasOlder } = await storedFeed(party, { audience, seat }, room.feed.length);
  if (!isDeepStrictEqual(room.feed, feed)) differs('feed');
  if (room.hasOlder !== hasOlder) differs('end of the feed');
  const board = state.table.boards.open && (await storedBoard(party, audience));
  if (board && !isDeepStrictEqual(tab.board?.state, board)) differs('board');

  const seats = tabs.map(({ person }) => person.seat);
  const online = new Set(seats.filter((id) => id !== null));
  const watching = seats.filter((id) => id === null).length;
  const presence = { ...room.presence, online: new Set(room.presence.online) };
  if (!isDeepStrictEqual(presence, { online, watching })) differs('presence');
}

async function auditReload({ world, cluster, room, state }: Party): Promise<void> {
  const differs = (detail: string) => world.violated('reloading changes nothing', detail);
  const loaded = await cluster.database.store.load(room).catch(() => null);
  if (!isDeepStrictEqual(loaded?.state, state)) differs('The store gives another state');
  const rows = await cluster.database.store.db.selectFrom('board_items').selectAll().execute();
  const tallies = Object.entries(state.table.boards.tallies);
  for (const [board, { token, card, stroke }] of tallies) {
    const count = (kind: string) =>
      rows.filter((row) => row.board === board && row.kind === kind).length;
    const counted = ['token', 'card', 'stroke'].map(count);
    if (!isDeepStrictEqual(counted, [token, card, stroke])) differs('A board is miscounted');
  }
  for (const { rooms } of cluster.nodes) {
    const held = await world.time.until(rooms.open(room).catch(() => null));
    if (!isDeepStrictEqual(held?.state, state)) differs('A node holds another state');
  }
}

/** Checks what must hold whenever the room has been left in peace for a while. */
export async function audit(party: Party): Promise<void> {
  for (const tab of party.tabs) await auditTab(party, tab);
  await auditReload(party);
}

async function auditReceipts({ world, cluster, room, state }: Party): Promise<void> {
  const heads = new Map();
  const lines = await collect(cluster.database.store.receipts(room, { upToSeq: EVERY_STEP }));
  for (const record of lines.map((line) => JSON.parse(line))) {
    const head = heads.get(record.seat) ?? { n: 0, commitment: record.commitment };
    const fault = chainFault(head, record) ?? (record.reseed ? null : receiptFault(record));
    if (fault) world.violated('receipts chain', fault.message);
    heads.set(record.seat, headAfter(record));
    world.count('receipts');
  }
  for (const { id, name, dice } of state.table.seats) {
    if (isDeepStrictEqual(heads.get(id) ?? { ...dice, n: 0 }, dice)) continue;
    world.violated('receipts chain', `${name}'s chain does not end at their commitment`);
  }
}

/** Checks the room's whole history, once it is over. */
export async function auditHistory(party: Party): Promise<void> {
  await auditReceipts(party);
  for (const [id, commits] of party.cluster.database.history.commitsOf) {
    if (commits > 1) party.world.violated('commands take effect once', `${id}: ${commits} times`);
  }
}
