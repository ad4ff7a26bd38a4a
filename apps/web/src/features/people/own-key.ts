import { hashKey } from '@open-stakes/rules';
import { SavedText } from '../../ui/saved-text.svelte.ts';
import { toasts } from '../../ui/toasts.svelte.ts';
import { prepareNewKey } from '../joining/seat-keys.ts';
import type { Room } from '../../room/room.svelte.ts';
import { reopenAfterReconnect } from './reopen.ts';

/** Not empty once this seat's link has been copied. A new key starts afresh. */
export function keptMark({ client }: Room): SavedText {
  return new SavedText(`open-stakes:kept:${hashKey(client.link.key)}`);
}

/** The server then closes this connection, and every tab of this browser follows the new key. */
export async function replaceOwnKey(room: Room, seat: string): Promise<void> {
  const keyHash = hashKey(prepareNewKey(room.client.link.key));
  reopenAfterReconnect(room.panel);
  const answer = await room.client.send({ type: 'seat.replaceKey', seat, keyHash });

  // The connection can close before the answer comes, and the answer is then `bad-key`.
  if (answer.status === 'done' || answer.code === 'bad-key') {
    toasts.say('The old link no longer works. Copy and keep the new one.');
  } else {
    reopenAfterReconnect(null);
    toasts.say(answer.message);
  }
}
