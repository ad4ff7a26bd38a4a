import { byId, sameValue, type Command, type Handout, type Prepared } from '@open-stakes/rules';
import type { Room } from '../../../room/room.svelte.ts';

/** The table holds an earlier version of it than the library does. */
export function isOutdated({ game }: Room, { id, plan }: Prepared<Handout>): boolean {
  const onTable = byId(game.props.handouts, id);
  return onTable !== undefined && !sameValue(onTable, { ...onTable, ...plan });
}

/** Shows a prepared handout to all, and reveals it first unless the table already has it. */
export function showToAll(room: Room, handout: Prepared<Handout>): Command {
  const { id, plan } = handout;
  return byId(room.game.props.handouts, id) && !isOutdated(room, handout)
    ? { type: 'spotlight.show', handout: id }
    : { type: 'handout.reveal', handout: id, plan, spotlight: true };
}
