import * as z from 'zod/mini';
import { creditGm, type Actor, type GmCredit } from './actor.ts';
import { id } from './fields.ts';
import { byId } from './lists.ts';
import { refuse, type Refusal } from './refusal.ts';

export const TAGS = ['down', 'fled', 'lost', 'dead'] as const;
export type Tag = (typeof TAGS)[number];
export const tag = z.enum(TAGS);

/** What both games know of a character. */
export const castMember = z.object({
  id,
  name: z.string(),
  tags: z.array(tag),
  retired: z.boolean(),
});
export type CastMember = z.infer<typeof castMember>;

/** The part of a view that says who plays whom. */
export interface SeatedView {
  seats: readonly { character: string | null }[];
}

/** Any tag takes a character out of the action until the GM clears it. */
export function isInPlay(character: CastMember): boolean {
  return !character.retired && character.tags.length === 0;
}

/** Whether their story is over: they heal no more, and their player may take another character. */
export function isGone(character: CastMember): boolean {
  return character.retired || character.tags.includes('dead');
}

export function isClaimed(view: SeatedView, character: CastMember): boolean {
  return view.seats.some((seat) => seat.character === character.id);
}

/** A character is played by its own seat, or by a GM standing in. */
export function whyNotPlay(
  characters: readonly CastMember[],
  characterId: string,
  actor: Actor,
): Refusal | null {
  const character = byId(characters, characterId);
  if (!character) return refuse('stale', 'That character is no longer in the cast.');
  if (actor.role !== 'gm' && actor.character !== character.id) {
    return refuse('forbidden', `${character.name} is not your character.`);
  }
  return null;
}

/** A character as a feed entry remembers it. `byGm` is set when a GM acted for the player. */
export const mention = z.object({
  id,
  name: z.string(),
  byGm: z.optional(z.literal(true)),
  /** Which GM that was, where it need not be whoever posted the entry. */
  gmName: z.optional(z.string()),
});
export type Mention = z.infer<typeof mention>;

/** Give the actor when the character is the one who acts. */
export function mentionOf(character: { id: string; name: string }, actor?: Actor): Mention {
  const named = { id: character.id, name: character.name };
  return actor && actor.character !== character.id ? { ...named, byGm: true } : named;
}

export function nameOfPlayedBy(gm: GmCredit, who: Mention): string {
  return who.byGm ? `${who.name} (played by ${who.gmName ?? gm.object})` : who.name;
}

/** For when it is not known which GM played them. The words of an entry use their `Telling`. */
export function nameOf(who: Mention): string {
  return nameOfPlayedBy(creditGm(null), who);
}
