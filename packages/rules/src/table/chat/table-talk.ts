import type { EntryBody } from '../feed/entry.ts';

/** Whether an entry is out-of-character chat, which the GM can keep from spectators. */
export function isTableTalk(body: EntryBody): boolean {
  return body.kind === 'talk.message' || (body.kind === 'talk.emote' && body.speaker === null);
}
