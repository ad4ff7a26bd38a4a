import { byId, sameValue, type Command, type Handout, type Prepared } from '@open-stakes/rules';
import type { Room } from '../../../room/room.svelte.ts';

/** The table holds an earlier version of it than the library does. */
export function isOutdated({ game }: Room, { id, plan }: Prepared<Handout>): boolean {
  const onTable = byId(game.props.handouts, id);
  return onTable !== undefined && !sameValue(onTable, { ...onTable, ...plan });
}

/** Shows a prepared handout to all, as the table has it. If the table does not, it is revealed. */
export function showToAll(room: Room, { id, plan }: Prepared<Handout>): Command {
  return byId(room.game.props.handouts, id)
    ? { type: 'spotlight.show', handout: id }
    : { type: 'handout.reveal', handout: id, plan, spotlight: true };
}
