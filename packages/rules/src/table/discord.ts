import { notice, words } from '../core/entry.ts';

/** What a channel is sent: the story with its rolls, or only whose move it is. */
export const DISCORD_POSTS = ['story', 'moves'] as const;
export type DiscordPosts = (typeof DISCORD_POSTS)[number];

/** All that a room's state knows of its channel. `dead` is one that Discord no longer takes posts for. */
export const DISCORD_STATES = ['off', 'dead', ...DISCORD_POSTS] as const;
export type DiscordState = (typeof DISCORD_STATES)[number];

export function postsToDiscord(state: DiscordState): state is DiscordPosts {
  return state !== 'off' && state !== 'dead';
}

/** These hold secrets, so they are written beside the state and never into the log. */
export type DiscordEffect =
  /** Null forgets the webhook. */
  | { kind: 'discord-webhook'; webhook: string | null }
  /** Nothing from before this step is posted. */
  | { kind: 'discord-skip' }
  | { kind: 'discord-id'; seat: string; id: string | null };

export function isDiscordEffect(effect: { kind: string }): effect is DiscordEffect {
  return effect.kind.startsWith('discord-');
}

const PINGS = 'To be pinged there while you are away, choose Discord in the menu.';

export const discordEntries = [
  notice('discord.story', {}, (_body, { gm }) =>
    words(`${gm.subject} is sending the story and rolls to a Discord channel`, PINGS),
  ),
  notice('discord.moves', {}, (_body, { gm }) =>
    words(`${gm.subject} is telling a Discord channel whose move it is`, PINGS),
  ),
  notice('discord.off', {}, (_body, { gm }) => `${gm.subject} disconnected the Discord channel`),
  notice('discord.dead', {}, () =>
    words(
      'For GMs only: Discord no longer accepts posts from this room',
      'The webhook or its channel may have been deleted. Choose Discord in the menu to paste a new address.',
    ),
  ),
];
