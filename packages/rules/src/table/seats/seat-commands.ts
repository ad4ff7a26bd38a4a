import * as z from 'zod/mini';
import { id } from '../../core/fields.ts';
import { byId, must, removeById } from '../../core/lists.ts';
import { uniqueName } from '../../core/phrases.ts';
import { RefusalError } from '../../core/refusal.ts';
import { tableCommand } from '../scope.ts';
import { whenKeyTaken, whenOwner, whyNotManage } from './guards.ts';
import { postNotice } from './notice.ts';

export const renameSeat = tableCommand({
  type: 'seat.rename',
  by: 'seat',
  input: (fields) => ({ seat: id, name: fields.name }),
  guard: (view, { seat }, actor) => whyNotManage(view, seat, actor),
  apply(room, input, context) {
    const seat = must(byId(room.table.seats, input.seat));
    const others = room.table.seats.filter((other) => other.id !== seat.id);
    const name = uniqueName(input.name, others);
    if (name === seat.name) return;
    postNotice(room, context, { kind: 'seat.renamed', from: seat.name, name });
    seat.name = name;
  },
});

/** The sender makes the new key and sends only its hash, so that no key is stored or logged. */
export const replaceKey = tableCommand({
  type: 'seat.replaceKey',
  by: 'seat',
  input: () => ({
    seat: id,
    keyHash: z.string().check(z.regex(/^[0-9a-f]{64}$/, 'That is not the SHA-256 hash of a key.')),
  }),
  guard: (view, { seat }, actor) => whyNotManage(view, seat, actor),
  apply(room, input, context) {
    const taken = whenKeyTaken(room, input.keyHash);
    if (taken) throw new RefusalError(taken);

    const seat = must(byId(room.table.seats, input.seat));
    seat.keyHash = input.keyHash;
    // Whoever holds the new key can read the seat's whispers, so this is never done quietly.
    if (seat.id !== context.actor.seat) {
      postNotice(room, context, { kind: 'seat.reissued', name: seat.name });
    }
  },
});

export const removeSeat = tableCommand({
  type: 'seat.remove',
  by: 'seat',
  input: () => ({ seat: id }),
  guard: (view, { seat }, actor) => whyNotManage(view, seat, actor) ?? whenOwner(view, seat),
  apply(room, { seat }, context) {
    const { name } = must(byId(room.table.seats, seat));
    removeById(room.table.seats, seat);
    context.effect({ kind: 'seed', seat, seed: null });
    const kind = seat === context.actor.seat ? 'seat.left' : 'seat.removed';
    postNotice(room, context, { kind, name });
  },
});
