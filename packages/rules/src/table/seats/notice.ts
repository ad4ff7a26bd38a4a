import type { EntryAudience } from '../../core/entry.ts';
import type { EntryBody } from '../feed/entry.ts';
import type { TableContext } from '../scope.ts';
import type { RoomState } from '../state.ts';

/** Posts unless the feed is full, which must never stop a pause, a removal or a change of key. */
export function postNotice(
  { table }: RoomState,
  context: TableContext,
  body: EntryBody,
  audience: EntryAudience = 'seated',
): void {
  if (table.feedEntries < context.limits.feedEntries) context.post(body, { audience });
}
