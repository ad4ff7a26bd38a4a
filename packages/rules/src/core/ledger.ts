import * as z from 'zod/mini';
import { fact } from './facts.ts';
import { id } from './fields.ts';
import type { RuleLimits } from './limits.ts';
import { whenFull, type Refusal } from './refusal.ts';

export const LEDGER_KINDS = [
  'promise',
  'witness',
  'left-behind',
  'threat',
  'bargain',
  'note',
] as const;
export type LedgerKind = (typeof LEDGER_KINDS)[number];

/** What an item of each kind is to its NPC, as in "made to the Cardinal". */
export const TIE_WORDS: Record<LedgerKind, string> = {
  promise: 'made to',
  witness: 'seen by',
  'left-behind': 'left with',
  threat: 'from',
  bargain: 'struck with',
  note: 'concerning',
};

/** What is left of an item's words when they are taken down, since it must have some. */
export const UNSAID = '…';

/** An NPC whom the table has met. The name is kept, so that it outlasts the NPC's deletion. */
export const tiedNpc = z.object({ id, name: z.string() });
export type TiedNpc = z.infer<typeof tiedNpc>;

/** When and where an item was written down. `scene` is null in free play. */
export const origin = z.object({ session: z.int(), scene: z.nullable(id), title: z.string() });
export type Origin = z.infer<typeof origin>;

/** Something that still stands, until the GM settles it. Both games add to the one ledger. */
export const ledgerItem = z.object({
  id,
  kind: z.enum(LEDGER_KINDS),
  character: z.nullable(id),
  text: z.string(),
  fact: z.optional(fact),
  npc: z.optional(tiedNpc),
  /** Release 1 did not record it. */
  made: z.optional(origin),
  /** The feed entry that told of it, for as long as better words may take that entry's place. */
  toldIn: z.optional(id),
  /** It waits for the GM to settle it or leave it standing. One item at most does. */
  calledIn: z.optional(z.literal(true)),
});
export type LedgerItem = z.infer<typeof ledgerItem>;

/** The part of a room's game that the ledger needs. */
export interface LedgerGame {
  session: number;
  scene: { id: string; title: string } | null;
  ledger: LedgerItem[];
}

export function whenLedgerFull(view: {
  game: { ledger: LedgerItem[] };
  limits: RuleLimits;
}): Refusal | null {
  return whenFull(view.game.ledger.length, view.limits.ledgerItems, 'open ledger items');
}

export function hereAndNow({ session, scene }: LedgerGame): Origin {
  return { session, scene: scene?.id ?? null, title: scene?.title ?? '' };
}

/** The `npc` field of an item or an entry, which is left out when there is no such NPC. */
export function tieTo(npc: TiedNpc | undefined): { npc?: TiedNpc } {
  return npc ? { npc: { id: npc.id, name: npc.name } } : {};
}

/** Gives the new item's id. */
export function addToLedger(
  game: LedgerGame,
  item: Omit<LedgerItem, 'id' | 'made'>,
  context: { newId: (prefix: string) => string },
): string {
  const id = context.newId('l');
  game.ledger.push({ id, ...item, made: hereAndNow(game) });
  return id;
}

/** Has the items that were made in a scene remember it by its new title. */
export function retitleInLedger(game: LedgerGame, scene: string, title: string): void {
  const isOutdated = ({ made }: LedgerItem) => made?.scene === scene && made.title !== title;
  if (!game.ledger.some(isOutdated)) return;
  // The items are replaced, since those that an undo has just put back cannot be changed.
  game.ledger = game.ledger.map((item) =>
    item.made && isOutdated(item) ? { ...item, made: { ...item.made, title } } : item,
  );
}

/** Takes whichever item was called in off the stage. It goes on standing. */
export function endCallingIn({ ledger }: LedgerGame): void {
  for (const item of ledger) {
    if (item.calledIn) delete item.calledIn;
  }
}
