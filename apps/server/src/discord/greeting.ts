import type { Problem } from '@open-stakes/protocol';
import type { DiscordPosts, RoomState } from '@open-stakes/rules';
import { ProblemError, problemError } from '../problems.ts';
import { plainLine } from './lines.ts';
import { safeLine } from './markdown.ts';
import type { Outcome, Webhooks } from './webhooks.ts';

const UNREACHABLE: Problem = {
  code: 'unavailable',
  message: 'This server could not reach Discord, so nothing was changed. Try again in a moment.',
};

const PROBLEMS: Record<Exclude<Outcome['result'], 'posted'>, Problem> = {
  failed: UNREACHABLE,
  unknown: UNREACHABLE,
  limited: {
    code: 'rate-limited',
    message:
      'Discord has asked this server to wait, so nothing was changed. Try again in a minute.',
  },
  dead: {
    code: 'invalid',
    message:
      'Discord does not accept that webhook. It may have been deleted, or the address may be cut off. Choose Copy Webhook URL again in the channel’s settings.',
  },
  forum: {
    code: 'invalid',
    message:
      'That webhook belongs to a forum, so it needs a post to write in. Add ?thread_id= and the id of the post to the end of the address.',
  },
  rejected: {
    code: 'invalid',
    message:
      'Discord refused a first message. If the address names a thread, check that it is in the webhook’s channel and is not locked.',
  },
};

/** Posts a first message, which shows that the webhook works. Throws the reason if it does not. */
export async function greet(
  webhooks: Webhooks,
  { webhook, posts }: { webhook: string; posts: DiscordPosts },
  { table }: RoomState,
): Promise<void> {
  if (!table.access.spectatorsAllowed) {
    throw problemError(
      'not-now',
      'Nothing is posted while the room is closed to spectators. Allow them under Invite first.',
    );
  }
  const what = posts === 'story' ? 'the story and rolls of' : 'whose move it is in';
  const line = plainLine(`__Open Stakes will post ${what} “${safeLine(table.title)}” here.__`);
  const { result } = await webhooks.post(webhook, line);
  if (result !== 'posted') throw new ProblemError(PROBLEMS[result]);
}
