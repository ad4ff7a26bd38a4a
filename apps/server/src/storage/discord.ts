import type { DiscordEffect } from '@open-stakes/rules';
import type { CompiledQuery } from 'kysely';
import { SPECTATOR } from '../rooms/access.ts';
import {
  progress,
  type DiscordChannel,
  type DiscordStore,
  type Progress,
  type Unposted,
} from '../rooms/discord-store.ts';
import { SLICE_ROWS } from './slices.ts';
import type { StoreParts } from './store-parts.ts';
import { slicesOf, type Stretch } from './stretches.ts';
import type { Database } from './tables.ts';

/** `move` compares this JSON as text, so the keys are always written in one order. */
function progressJson({ next: { seq, place, line }, moves, gap }: Progress): string {
  return JSON.stringify({ next: { seq, place, line }, moves, gap });
}

/** The statements for an effect of the step with this `seq`. */
export function discordQueries(
  db: Database,
  { room, seq }: { room: string; seq: number },
  effect: DiscordEffect,
): CompiledQuery[] {
  const start = { progress: progressJson({ next: { seq, place: 0, line: 0 }, moves: [] }) };
  switch (effect.kind) {
    case 'discord-skip':
      return [db.updateTable('discord_channels').set(start).where('room', '=', room).compile()];
    case 'discord-webhook': {
      const { webhook } = effect;
      const removal = db.deleteFrom('discord_channels').where('room', '=', room).compile();
      if (webhook === null) return [removal];
      const row = { room, webhook, ...start, settled: 0, not_before: 0, failures: 0 };
      return [removal, db.insertInto('discord_channels').values(row).compile()];
    }
    case 'discord-id': {
      const { seat, id } = effect;
      const ids = db.deleteFrom('discord_ids').where('room', '=', room);
      const removal = ids.where('seat', '=', seat).compile();
      if (id === null) return [removal];
      return [removal, db.insertInto('discord_ids').values({ room, seat, id }).compile()];
    }
  }
}

export class DiscordChannels implements DiscordStore {
  readonly #parts: StoreParts;

  constructor(parts: StoreParts) {
    this.#parts = parts;
  }

  async channel(room: string): Promise<DiscordChannel | null> {
    const channels = this.#parts.db.selectFrom('discord_channels').selectAll();
    const row = await channels.where('room', '=', room).executeTakeFirst();
    if (!row) return null;
    const { webhook, failures, not_before: notBefore } = row;
    return {
      room,
      webhook,
      failures,
      notBefore,
      progress: progress.parse(JSON.parse(row.progress)),
    };
  }

  async ids(room: string): Promise<Map<string, string>> {
    const ids = this.#parts.db.selectFrom('discord_ids').selectAll().where('room', '=', room);
    return new Map((await ids.execute()).map(({ seat, id }) => [seat, id]));
  }

  async unposted(channel: DiscordChannel, upToSeq: number, most: number): Promise<Unposted[]> {
    const { db, laneOf } = this.#parts;
    const { room } = channel;
    const { seq, place } = channel.progress.next;
    const stretch: Stretch = {
      room,
      reader: SPECTATOR,
      order: 'desc',
      after: { seq, place: place - 1 },
      before: { seq: upToSeq + 1, place: 0 },
    };
    const found: Unposted[] = [];
    for await (const slice of slicesOf(db, laneOf(room), stretch, SLICE_ROWS)) {
      found.push(...slice);
      if (found.length >= most) break;
    }
    return found.slice(0, most).reverse();
  }

  async move(channel: DiscordChannel, to: DiscordChannel): Promise<boolean> {
    const { numUpdatedRows } = await this.#update(channel)
      .where('progress', '=', progressJson(channel.progress))
      .where('not_before', '=', channel.notBefore)
      .set({ progress: progressJson(to.progress), not_before: to.notBefore })
      .executeTakeFirstOrThrow();
    return numUpdatedRows > 0;
  }

  async rest(
    channel: DiscordChannel,
    { notBefore, failures }: Pick<DiscordChannel, 'notBefore' | 'failures'>,
  ): Promise<void> {
    await this.#update(channel).set({ not_before: notBefore, failures }).execute();
  }

  async settle(room: string, seq: number): Promise<void> {
    const channels = this.#parts.db.updateTable('discord_channels').where('room', '=', room);
    await channels.where('settled', '<', seq).set({ settled: seq }).execute();
  }

  async unsettled(): Promise<string[]> {
    const rows = await this.#parts.db
      .selectFrom('discord_channels')
      .select('room')
      .where((query) =>
        query.exists(
          query
            .selectFrom('log')
            .select('seq')
            .whereRef('log.room', '=', 'discord_channels.room')
            .whereRef('log.seq', '>', 'discord_channels.settled'),
        ),
      )
      .execute();
    return rows.map(({ room }) => room);
  }

  #update({ room, webhook }: DiscordChannel) {
    const channels = this.#parts.db.updateTable('discord_channels');
    return channels.where('room', '=', room).where('webhook', '=', webhook);
  }
}
