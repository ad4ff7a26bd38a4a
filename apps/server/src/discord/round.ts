import { postsToDiscord, setDiscord, viewFor } from '@open-stakes/rules';
import { isDeepStrictEqual } from 'node:util';
import type { DiscordChannel, DiscordStore } from '../rooms/discord-store.ts';
import type { Clock, Log } from '../rooms/ports.ts';
import type { Room } from '../rooms/room.ts';
import type { Rooms } from '../rooms/rooms.ts';
import type { Settings } from '../settings.ts';
import { GRACE_MS, nextPost } from './next-post.ts';
import { PATIENCE_MS, type Post, type Webhooks } from './webhooks.ts';

/** How often to look whether someone whose move it is has left. */
export const WATCH_MS = 30_000;
/** Keeps other nodes off the channel while one posts, and runs out if that node dies. */
const CLAIM_MS = PATIENCE_MS + 5000;
const FIRST_RETRY_MS = 5000;
const LAST_RETRY_MS = 5 * 60_000;
/**
 * This many failures take about an hour. After that each post gets one try, so that an idle room is
 * not retried for ever.
 */
const MOST_FAILURES = 17;
const WAITS = { lines: 0, grace: GRACE_MS, watch: WATCH_MS };

export interface DiscordDependencies {
  rooms: Rooms;
  store: DiscordStore;
  webhooks: Webhooks;
  clock: Clock;
  log: Log;
  settings: Pick<Settings, 'limits' | 'publicUrl'>;
}

async function compose(room: Room, channel: DiscordChannel, dependencies: DiscordDependencies) {
  const { rooms, store, settings } = dependencies;
  const { now, limits } = rooms.environment();
  const most = settings.limits.discordBacklog;
  const view = viewFor(room.state, 'spectator', limits);
  const entries = await store.unposted(channel, room.seq, most + 1);
  const ids = await store.ids(room.id);
  const link = settings.publicUrl === null ? null : `${settings.publicUrl}r/${room.id}`;
  const { online } = room.presence.current;
  return nextPost({ progress: channel.progress, entries, most, now }, { view, online, ids, link });
}

/** A pause holds back what has not gone yet, so that the GM can still take it down. */
function mayPost({ state: { table } }: Room): boolean {
  return postsToDiscord(table.discord) && table.access.spectatorsAllowed && !table.safety.paused;
}

async function bury(room: Room, { webhook }: DiscordChannel, { store }: DiscordDependencies) {
  const { seq } = room;
  if ((await store.channel(room.id))?.webhook !== webhook) return;
  // A step in between may have brought a new webhook, so then the next post must decide.
  await room.change((state, environment) =>
    room.seq === seq ? setDiscord(state, { by: null, to: 'dead' }, environment) : null,
  );
}

/** The channel's progress was saved before this post, so a crash or a timeout never posts twice. */
async function deliver(
  room: Room,
  { channel, claimed, post }: { channel: DiscordChannel; claimed: DiscordChannel; post: Post },
  dependencies: DiscordDependencies,
): Promise<number> {
  const { store, webhooks, clock, log } = dependencies;
  const { result, restMs } = await webhooks.post(channel.webhook, post);
  if (result === 'limited' || (result === 'failed' && channel.failures < MOST_FAILURES)) {
    await store.move(claimed, { ...claimed, progress: channel.progress });
  }
  // Only once in a row, or a channel that refuses everything would be told so for ever.
  if (result === 'rejected' && !channel.progress.gap) {
    await store.move(claimed, { ...claimed, progress: { ...claimed.progress, gap: true } });
  }
  if (result === 'dead' || result === 'forum') await bury(room, channel, dependencies);

  const wentWell = result === 'posted' || result === 'limited';
  if (!wentWell) log.error({ error: new Error(result), room: room.id }, 'A post to Discord failed');
  const backoff = Math.min(FIRST_RETRY_MS * 2 ** channel.failures, LAST_RETRY_MS);
  const wait = wentWell ? restMs : Math.max(restMs, backoff);
  const failures = wentWell ? 0 : channel.failures + 1;
  await store.rest(channel, { notBefore: clock.now() + wait, failures });
  return wait;
}

/** Posts at most one message for a room. Gives the time until the next round, if one is needed. */
export async function doRound(id: string, dependencies: DiscordDependencies) {
  const { rooms, store, clock } = dependencies;
  const room = await rooms.open(id);
  const { seq } = room;
  const channel = await store.channel(id);
  if (!channel) return null;
  if (channel.notBefore > clock.now()) return channel.notBefore - clock.now();
  if (!mayPost(room)) return store.settle(id, seq).then(() => null);

  const { post, progress, left } = await compose(room, channel, dependencies);
  const claimed = post
    ? { ...channel, progress, notBefore: clock.now() + CLAIM_MS }
    : { ...channel, progress };
  // The room may have been paused or closed meanwhile, or another node may have come first.
  if (!mayPost(room)) return 0;
  if (!isDeepStrictEqual(claimed, channel) && !(await store.move(channel, claimed))) return 0;
  if (post) return deliver(room, { channel, claimed, post }, dependencies);

  // The channel stays unsettled, so a sweep finds it if this node stops.
  if (left !== null) return WAITS[left];
  await store.settle(id, seq);
  return null;
}
