// Changes to a room's Discord channel. They come by routes, since a command could not keep a secret.
import { byId } from '../core/lists.ts';
import { refuse } from '../core/refusal.ts';
import { postsToDiscord, type DiscordState } from '../table/discord.ts';
import { whenSeatGone } from '../table/seats/seats.ts';
import type { RoomState } from '../table/state.ts';
import { announce } from './seating.ts';
import { accepted, refused } from './transact.ts';
import type { Decision, Environment } from './transition.ts';
import { viewFor } from './views.ts';

export interface DiscordChange {
  /** The GM who asked, or null when the server found the webhook dead. */
  by: string | null;
  to: DiscordState;
  /** Left out to keep the one that is stored. */
  webhook?: string | undefined;
}

const NO_CHANNEL = refuse('not-now', 'No Discord channel is connected to this room.');

export function setDiscord(
  state: RoomState,
  { by, to, webhook }: DiscordChange,
  environment: Environment,
): Decision | null {
  const { discord, owner, seats } = state.table;
  const seat = byId(seats, by ?? owner);
  if (seat?.role !== 'gm') {
    return refused(refuse('forbidden', 'Only the GM can do that.'));
  }
  if (webhook === undefined && to === discord) return null;
  if (webhook === undefined && to !== 'off' && !postsToDiscord(discord)) {
    return refused(NO_CHANNEL);
  }

  return accepted(state, (draft, recording) => {
    const { effects } = recording;
    draft.table.discord = to;
    if (!postsToDiscord(to)) effects.push({ kind: 'discord-webhook', webhook: null });
    else if (webhook !== undefined) effects.push({ kind: 'discord-webhook', webhook });
    else effects.push({ kind: 'discord-skip' });
    // Without a channel, players have no dialog in which to delete their ids, so the ids go too.
    if (to === 'off') {
      for (const { id } of seats) effects.push({ kind: 'discord-id', seat: id, id: null });
    }
    const body = { kind: `discord.${to}` } as const;
    const audience = to === 'dead' ? 'gms' : 'seated';
    announce(draft, recording, { seat, body, audience, anonymous: by === null }, environment);
  });
}

/** Saves a seat's Discord id, or with null forgets it. Nobody is told. */
export function setDiscordId(
  state: RoomState,
  { seat, id }: { seat: string; id: string | null },
  { limits }: Environment,
): Decision {
  const refusal =
    state.table.discord === 'off' ? NO_CHANNEL : whenSeatGone(viewFor(state, 'gm', limits), seat);
  if (refusal) return refused(refusal);
  return accepted(state, (_draft, { effects }) => {
    effects.push({ kind: 'discord-id', seat, id });
  });
}
