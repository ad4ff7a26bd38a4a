// The fields and phrases that the game's entries share.
import * as z from 'zod/mini';
import { mention, type Mention } from '../../../core/cast.ts';
import { id } from '../../../core/fields.ts';
import { countOf, listOf } from '../../../core/phrases.ts';
import { rolledDie } from '../../../dice/sizes.ts';
import { totalPips, type Pips } from '../dice.ts';
import { danger } from '../state.ts';
import { DANGER_LEVEL_NAMES, type DangerLevel } from '../terms.ts';

export const who = mention;
export const dice = z.array(rolledDie);
/** The GM's line on what came of it. */
export const result = z.optional(z.string());
/** A danger as it then stood, from which a replay draws it. */
export const card = z.optional(danger);
/** `danger` is a name, which two may share, and `source` is that danger's id. */
export const threat = z.object({
  danger: z.string(),
  source: z.optional(id),
  target: z.nullable(mention),
});
export type ThreatMention = z.infer<typeof threat>;

export function actions(pips: Pips): string {
  return pips.length === 0 ? 'no actions' : countOf(totalPips(pips), 'action');
}

export function level(dangerLevel: DangerLevel): string {
  return `Danger Level ${dangerLevel}, ${DANGER_LEVEL_NAMES[dangerLevel].toLowerCase()}`;
}

export function names(characters: readonly Mention[]): string {
  return listOf(characters.map(({ name }) => name));
}
