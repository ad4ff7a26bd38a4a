import * as z from 'zod/mini';
import { whyNotPlay } from '../core/cast.ts';
import { replaces, sameValue, whenUnseen } from '../core/edits.ts';
import { id } from '../core/fields.ts';
import { byId, must } from '../core/lists.ts';
import { refuse } from '../core/refusal.ts';
import { tableFacts } from './facts.ts';
import { gameCommand } from './scope.ts';

export const MOST_BELONGINGS = 20;

/** Who a character is, beyond their dice. All of it may be left empty. */
export const identity = z.object({
  concept: z.string(),
  pronouns: z.string(),
  goal: z.string(),
  belongings: z.array(z.string()),
});
export type Identity = z.infer<typeof identity>;

export function newIdentity(): Identity {
  return { concept: '', pronouns: '', goal: '', belongings: [] };
}

/** Changes the fields that are given, and leaves the others. */
export const describeCharacter = gameCommand({
  type: 'cast.describe',
  by: 'seat',
  whilePaused: true,
  input: (fields) => ({
    character: id,
    concept: z.optional(fields.optionalLine.def.innerType),
    pronouns: z.optional(fields.optionalLabel('Pronouns').def.innerType),
    goal: z.optional(fields.optionalLine.def.innerType),
    belongings: z.optional(fields.list(fields.optionalLabel('A belonging').def.innerType)),
    replaces,
  }),
  guard({ game }, input, actor) {
    if ((input.belongings?.filter(Boolean).length ?? 0) > MOST_BELONGINGS) {
      return refuse('limit', `A character can have at most ${MOST_BELONGINGS} belongings.`);
    }
    return (
      whyNotPlay(game.characters, input.character, actor) ??
      whenUnseen(must(byId(game.characters, input.character)), input)
    );
  },
  apply({ game }, input) {
    const character = must(byId(game.characters, input.character));
    character.concept = input.concept ?? character.concept;
    character.pronouns = input.pronouns ?? character.pronouns;
    character.goal = input.goal ?? character.goal;
    const belongings = input.belongings?.filter(Boolean) ?? character.belongings;
    if (!sameValue(belongings, character.belongings)) character.belongings = belongings;
    return tableFacts.of('identity', { name: character.name });
  },
});
