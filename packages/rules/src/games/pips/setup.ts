import * as z from 'zod/mini';
import { mentionOf } from '../../core/cast.ts';
import type { Fields } from '../../core/fields.ts';
import { must } from '../../core/lists.ts';
import { inTurnOrder } from './hands.ts';
import { cardOf } from './mentions.ts';
import { tableOf, type PipsContext, type PipsRoom } from './scope.ts';
import type { Danger, PipsSecrets, PipsState } from './state.ts';
import { DANGER_LEVELS, DEFAULT_DANGER_LEVEL } from './terms.ts';

export function newPipsState(): PipsState {
  return { options: { order: 'seats', passing: 'free' }, order: [], stepDowns: [], scene: null };
}

export function newPipsSecrets(): PipsSecrets {
  return { hiddenDangers: [], limits: [] };
}

export function dangerPlan(fields: Fields) {
  return {
    name: fields.name,
    hidden: z._default(z.boolean(), false),
    /** What it can and cannot do. Only GMs ever see this. */
    limits: fields.optionalText,
  };
}
export type DangerPlan = z.output<z.ZodMiniObject<ReturnType<typeof dangerPlan>>>;

/** What One Action per Pip adds to the plan of a scene. */
export function pipsSetup(fields: Fields) {
  return {
    timeframe: fields.optionalLabel('A timeframe'),
    dangerLevel: z._default(z.literal(DANGER_LEVELS), DEFAULT_DANGER_LEVEL),
    dangers: z._default(fields.list(z.strictObject(dangerPlan(fields))), []),
  };
}
export type PipsSetup = z.output<z.ZodMiniObject<ReturnType<typeof pipsSetup>>>;

/** Gives the new danger's id. */
export function placeDanger(
  { game }: PipsRoom,
  plan: DangerPlan & Pick<Danger, 'npc'> & { segments?: number },
  context: PipsContext,
): string {
  const danger: Danger = { id: context.newId('d'), name: plan.name, defeated: false };
  if (plan.npc) danger.npc = plan.npc;
  if (plan.segments) danger.progress = { segments: plan.segments, filled: 0 };
  const secrets = game.secrets.pips;
  const list = plan.hidden ? secrets.hiddenDangers : must(game.pips.scene).dangers;
  list.push(danger);
  if (plan.limits) secrets.limits.push({ danger: danger.id, text: plan.limits });
  return danger.id;
}

export function openPipScene(
  room: PipsRoom,
  id: string,
  { timeframe, dangerLevel, dangers }: PipsSetup,
  context: PipsContext,
): void {
  room.game.pips.scene = {
    id,
    timeframe,
    dangerLevel,
    dangers: [],
    phase: 'questions',
    invitedAgain: false,
    hands: [],
    sittingOut: [],
    round: null,
  };
  for (const danger of dangers) placeDanger(room, danger, context);
  const cards = room.game.pips.scene.dangers.map(cardOf);
  const troupe = inTurnOrder(tableOf(room)).map((character) => ({
    who: mentionOf(character),
    tags: [...character.tags],
  }));
  const names = cards.map(({ name }) => name);
  context.post({ kind: 'pips.opened', dangerLevel, timeframe, dangers: names, cards, troupe });
}

/** Leftover pips vanish with the scene. */
export function closePipScene({ game }: PipsRoom): void {
  game.pips.scene = null;
  game.secrets.pips = newPipsSecrets();
}
