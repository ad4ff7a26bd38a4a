import * as z from 'zod/mini';
import { id, type Fields } from '../../core/fields.ts';
import { dieSize } from '../../dice/sizes.ts';
import { choiceStakes } from '../../games/tic/inputs.ts';
import { DEFAULT_STAKES } from '../../games/tic/stakes.ts';
import type { Npc } from '../../games/tic/state.ts';

/** An NPC as the roster keeps them. Only GMs ever see this. */
export function npcPlan(fields: Fields) {
  return z
    .strictObject({
      name: fields.name,
      portrait: z._default(z.nullable(id), null),
      /** What everyone reads as they enter. */
      line: fields.optionalLine,
      notes: fields.optionalText,
      /** Null when the scene's own dice are rolled against them. */
      stakes: z._default(z.nullable(dieSize), null),
      choiceStakes: z._default(choiceStakes, {}),
      // The marks that outlast a scene.
      broken: z._default(choiceStakes, {}),
      dead: z._default(z.boolean(), false),
    })
    .check(fields.sendable);
}
export type NpcPlan = z.output<ReturnType<typeof npcPlan>>;

/** Someone of whom only the name is known. */
export function blankNpc(name: string): NpcPlan {
  const dice = { stakes: null, choiceStakes: {}, broken: {} };
  return { name, portrait: null, line: '', notes: '', ...dice, dead: false };
}

/** All that a card says of an NPC's plan. */
export function planOnCard(npc: Npc): Omit<NpcPlan, 'notes'> {
  const { name, portrait, line, stakes, ownDice, choiceStakes, broken, tags } = npc;
  return {
    name,
    portrait,
    line,
    stakes: ownDice ? stakes : null,
    choiceStakes: { ...choiceStakes },
    broken: { ...broken },
    dead: tags.includes('dead'),
  };
}

/** The public card of an NPC who is on stage. */
export function cardOf(npc: string, plan: NpcPlan): Npc {
  const { name, portrait, line, stakes, choiceStakes, broken, dead } = plan;
  return {
    id: npc,
    name,
    portrait,
    line,
    ownDice: stakes !== null,
    stakes: stakes ?? DEFAULT_STAKES,
    choiceStakes: { ...choiceStakes },
    broken: { ...broken },
    tags: dead ? ['dead'] : [],
    present: true,
  };
}

/** The NPCs whom a scene brings from the roster. It stands beside the scene's plan. */
export function sceneCast(fields: Fields) {
  const role = z.strictObject({
    /** Without one that the roster knows, `name` says who is meant. */
    npc: z.optional(id),
    /** What the plan calls them. A danger of this name is this NPC. */
    name: fields.name,
    /** They wait off stage until the GM has them enter. */
    hidden: z._default(z.boolean(), false),
  });
  return z.optional(fields.list(role));
}
export type SceneCast = NonNullable<z.output<ReturnType<typeof sceneCast>>>;
export type CastRole = SceneCast[number];
