// Show to all: one picture or handout, whole and large, in place of whatever was on the stage.
import * as z from 'zod/mini';
import { id } from '../../core/fields.ts';
import { byId } from '../../core/lists.ts';
import { RefusalError, refuse } from '../../core/refusal.ts';
import { whenPaused } from '../safety.ts';
import { tableCommand, type TableContext } from '../scope.ts';
import type { RoomState, Table } from '../state.ts';

/**
 * It names a handout on the table and holds none of its words, so that a removed text is left
 * nowhere. A handout for some players is never named here, since everyone is sent this: its entry
 * is marked `spotlit` instead.
 */
export const spotlight = z.object({
  id,
  at: z.int(),
  handout: z.nullable(id),
  picture: z.nullable(id),
});
export type Spotlight = z.infer<typeof spotlight>;

/** Takes down whatever is shown, to all or to some, for something else that takes the whole stage. */
export function clearTheStage(table: Table, now: number): void {
  table.spotlight = null;
  table.previously = null;
  table.stageTakenAt = now;
}

export function putInSpotlight(
  { table }: RoomState,
  shown: Pick<Spotlight, 'handout' | 'picture'>,
  context: TableContext,
): void {
  clearTheStage(table, context.now);
  table.spotlight = { id: context.newId('l'), at: context.now, ...shown };
}

const show = tableCommand({
  type: 'spotlight.show',
  by: 'gm',
  input: () => ({ handout: z.optional(id), picture: z.optional(id) }),
  guard(view, { handout, picture }) {
    if ((handout === undefined) === (picture === undefined)) {
      return refuse('invalid', 'Choose either a handout or a picture to show.');
    }
    const isGone = handout !== undefined && !byId(view.game.props.handouts, handout);
    return isGone ? refuse('stale', 'That is not on the table.') : whenPaused(view);
  },
  apply(room, { handout = null, picture = null }, context) {
    if (picture) context.effect({ kind: 'reveal-image', image: picture });
    putInSpotlight(room, { handout, picture }, context);
  },
});

const ALREADY_DOWN = refuse('stale', 'That has already been taken down.');

const end = tableCommand({
  type: 'spotlight.end',
  by: 'gm',
  input: () => ({ spotlight: z.optional(id), entry: z.optional(id) }),
  guard(view, { spotlight, entry }) {
    if ((spotlight === undefined) === (entry === undefined)) {
      return refuse('invalid', 'Name either the spotlight or the entry to take down.');
    }
    return entry !== undefined || view.spotlight?.id === spotlight ? null : ALREADY_DOWN;
  },
  apply({ table }, input, context) {
    if (input.entry === undefined) {
      table.spotlight = null;
      return;
    }
    const named = context.namedEntry;
    if (named?.entry.body.kind !== 'prep.handout' || !named.entry.body.spotlit) {
      throw new RefusalError(ALREADY_DOWN);
    }
    const entry = { ...named.entry, body: { ...named.entry.body, spotlit: false } };
    context.effect({ kind: 'edit', audience: named.audience, entry });
  },
});

export const spotlightCommands = [show, end] as const;
