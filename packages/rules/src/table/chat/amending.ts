import { creditGm, type Actor } from '../../core/actor.ts';
import { id } from '../../core/fields.ts';
import { RefusalError, refuse, type Refusal } from '../../core/refusal.ts';
import { traitsOf, withMark, type AddressedEntry, type FeedEntry } from '../feed.ts';
import { tableCommand, type TableContext } from '../scope.ts';
import { isMessage } from './entries.ts';

// A view has no feed, so no guard can judge these commands. They are judged on the stored entry.

const GONE = refuse('stale', 'That message is not in the feed.');

function namedEntry(context: TableContext): AddressedEntry {
  if (!context.namedEntry) throw new RefusalError(GONE);
  return context.namedEntry;
}

export function whyNotEdit({ body, by, mark }: FeedEntry, actor: Actor): Refusal | null {
  if (mark === 'removed') return GONE;
  if (!isMessage(body)) return refuse('forbidden', 'Only a message can be edited, never a roll.');
  return by?.seat === actor.seat
    ? null
    : refuse('forbidden', 'Only its author can edit a message.');
}

export function whyNotRemove({ body, by }: FeedEntry, actor: Actor): Refusal | null {
  if (traitsOf(body).removable) {
    return actor.role === 'gm' ? null : refuse('forbidden', 'Only the GM can do that.');
  }
  if (!isMessage(body) && body.kind !== 'talk.removed') {
    return refuse(
      'forbidden',
      'Only a message, a handout or a scene can be removed, never a roll.',
    );
  }
  if (by?.seat === actor.seat) return null;
  if (body.kind === 'talk.whisper') {
    return refuse('forbidden', 'Only its author can remove a whisper.');
  }
  if (actor.role === 'gm') return null;
  return refuse('forbidden', 'Only its author or the GM can remove a message.');
}

const edit = tableCommand({
  type: 'talk.edit',
  by: 'seat',
  input: (fields) => ({ entry: id, text: fields.text }),
  apply(_room, { text }, context) {
    const { audience, entry } = namedEntry(context);
    const refusal = whyNotEdit(entry, context.actor);
    if (refusal) throw new RefusalError(refusal);
    if (!isMessage(entry.body) || entry.body.text === text) return;

    const edited = { ...entry, body: { ...entry.body, text }, editedAt: context.now };
    context.effect({ kind: 'edit', audience, entry: edited });
  },
});

/** Who removed what. Null for a message and a GM without a name: the mark alone says as much. */
function removerOf({ body, by }: FeedEntry, actor: Actor) {
  if (isMessage(body) && by?.seat === actor.seat) return { byAuthor: true };
  const gmName = creditGm(actor).name;
  const named = gmName === null ? null : { gmName };
  return isMessage(body) ? named : { ...named, takenDown: true };
}

const remove = tableCommand({
  type: 'talk.remove',
  by: 'seat',
  input: () => ({ entry: id }),
  apply(_room, _input, context) {
    const { audience, entry } = namedEntry(context);
    const refusal = whyNotRemove(entry, context.actor);
    if (refusal) throw new RefusalError(refusal);
    if (entry.mark === 'removed') return;

    context.mark({ entry: entry.id, mark: 'removed', audience });
    const remover = removerOf(entry, context.actor);
    if (remover) {
      // Every client erases the text at the mark. Newer ones also learn who removed it.
      const body = { kind: 'talk.removed', ...remover } as const;
      context.effect({ kind: 'edit', audience, entry: { ...withMark(entry, 'removed'), body } });
    }
  },
});

export const amendingCommands = [edit, remove] as const;
