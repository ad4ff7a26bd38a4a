import * as z from 'zod/mini';
import type { Actor } from '../../core/actor.ts';
import { isClaimed, mentionOf } from '../../core/cast.ts';
import { id } from '../../core/fields.ts';
import { byId, must } from '../../core/lists.ts';
import { refuse, type Refusal } from '../../core/refusal.ts';
import { tableCommand } from '../scope.ts';
import type { RoomView } from '../../engine/views.ts';
import type { Character } from './state.ts';

/** Whether their story is over, so that their player may take another character. */
export function isGone(character: Character): boolean {
  return character.retired || character.tags.includes('dead');
}

export function claimableCharacters(view: RoomView): Character[] {
  return view.game.characters.filter((each) => !isGone(each) && !isClaimed(view, each));
}

export function whyNotTakeAnother({ game }: RoomView, actor: Actor): Refusal | null {
  const current = byId(game.characters, actor.character);
  if (!current || isGone(current)) return null;
  return refuse('not-now', `You already play ${current.name}.`);
}

// Who sits where is not part of the game, so undo leaves these two alone.

export const claimCharacter = tableCommand({
  type: 'cast.claim',
  by: 'seat',
  input: () => ({ character: id }),
  guard: (view, { character }, actor) =>
    byId(claimableCharacters(view), character)
      ? whyNotTakeAnother(view, actor)
      : refuse('stale', 'That character is no longer free.'),
  apply({ game, table }, input, context) {
    const seat = must(byId(table.seats, context.actor.seat));
    const who = mentionOf(must(byId(game.characters, input.character)));
    seat.character = who.id;
    context.post({ kind: 'cast.seated', who, player: seat.name });
  },
});

/** Hands a character to a seat, or to nobody. The seat's own character becomes free to claim. */
export const giveCharacter = tableCommand({
  type: 'cast.give',
  by: 'gm',
  input: () => ({ character: id, seat: z.nullable(id) }),
  guard({ game, seats }, input) {
    const character = byId(game.characters, input.character);
    if (!character) return refuse('stale', 'That character is no longer in the cast.');
    if (input.seat === null) return null;
    if (character.retired) return refuse('not-now', `Bring ${character.name} back first.`);
    return byId(seats, input.seat) ? null : refuse('stale', 'That person has left the room.');
  },
  apply({ game, table }, input, context) {
    const who = mentionOf(must(byId(game.characters, input.character)));
    for (const seat of table.seats) {
      if (seat.id === input.seat) seat.character = who.id;
      else if (seat.character === who.id) seat.character = null;
    }
    context.post({ kind: 'cast.seated', who, player: byId(table.seats, input.seat)?.name ?? null });
  },
});
