import { discordIdRequest, discordRequest, type DiscordStatus } from '@open-stakes/protocol';
import { setDiscord, setDiscordId } from '@open-stakes/rules';
import { Router } from 'express';
import { readUserId, readWebhook } from '../discord/addresses.ts';
import { greet } from '../discord/greeting.ts';
import type { Webhooks } from '../discord/webhooks.ts';
import { parsed, problemError } from '../problems.ts';
import { hourlyLimit } from './address.ts';
import { jsonAfter } from './body.ts';
import type { RouteDependencies } from './dependencies.ts';

/** A room's webhook and its people's Discord ids can be set here, but never read back. */
export function discordRoutes({ store, webhooks, keys, limits }: RouteDependencies): Router {
  const router = Router();
  const body = jsonAfter((request) => keys.seat(request), limits);
  // Discord bans a server that tries many false webhooks, and each change is a row of the log.
  const countChange = hourlyLimit(
    limits.discordChangesPerHour,
    `One address can change Discord settings at most ${limits.discordChangesPerHour} times an hour.`,
  );

  function available(): Webhooks {
    if (webhooks) return webhooks;
    throw problemError('forbidden', 'The host of this server has turned Discord off.');
  }

  router.get('/rooms/:room/discord', async (request, response) => {
    const { room, seat } = await keys.seat(request);
    const channel = await store.discord.channel(room.id);
    response.json({
      available: webhooks !== null,
      hasId: (await store.discord.ids(room.id)).has(seat.id),
      failing: channel !== null && channel.failures > 0,
    } satisfies DiscordStatus);
  });

  router.put('/rooms/:room/discord', body, async (request, response) => {
    const { room, seat } = await keys.gm(request);
    const discord = available();
    const { address, posts } = parsed(discordRequest, request.body);
    const webhook = address === undefined ? undefined : readWebhook(address);
    await countChange(request);
    if (webhook !== undefined) await greet(discord, { webhook, posts }, room.state);
    const change = { by: seat.id, to: posts, webhook };
    await room.change((state, environment) => setDiscord(state, change, environment));
    response.status(204).end();
  });

  router.delete('/rooms/:room/discord', async (request, response) => {
    const { room, seat } = await keys.gm(request);
    const change = { by: seat.id, to: 'off' } as const;
    await room.change((state, environment) => setDiscord(state, change, environment));
    response.status(204).end();
  });

  router.put('/rooms/:room/discord/id', body, async (request, response) => {
    const { room, seat } = await keys.seat(request);
    available();
    const change = { seat: seat.id, id: readUserId(parsed(discordIdRequest, request.body).id) };
    await countChange(request);
    await room.change((state, environment) => setDiscordId(state, change, environment));
    response.status(204).end();
  });

  router.delete('/rooms/:room/discord/id', async (request, response) => {
    const { room, seat } = await keys.seat(request);
    if ((await store.discord.ids(room.id)).has(seat.id)) {
      const change = { seat: seat.id, id: null };
      await room.change((state, environment) => setDiscordId(state, change, environment));
    }
    response.status(204).end();
  });

  return router;
}
