import * as z from 'zod/mini';
import { story, words } from '../../core/entry.ts';
import { fact, writtenIn } from '../../core/facts.ts';
import { id } from '../../core/fields.ts';
import { LEDGER_KINDS, origin, TIE_WORDS, tiedNpc, tieTo, UNSAID } from '../../core/ledger.ts';
import type { LedgerItem, LedgerKind, Origin } from '../../core/ledger.ts';
import { byId } from '../../core/lists.ts';
import { isSpokenPrice } from '../../games/pips/facts.ts';
import { textOf } from '../facts.ts';
import type { PublicGame } from '../state.ts';
import { tellMaking, tellWhatBecomesOf } from './story.ts';

export const LEDGER_KIND_NAMES: Record<LedgerKind, string> = {
  promise: 'Promise',
  witness: 'Witness',
  'left-behind': 'Left behind',
  threat: 'Threat',
  bargain: 'Bargain',
  note: 'Note',
};

/** A ledger item, complete enough to be drawn alone. Release 1 wrote only the first four fields. */
const debt = z.object({
  itemKind: z.enum(LEDGER_KINDS),
  /** Of the character whom it concerns. */
  name: z.nullable(z.string()),
  text: z.string(),
  fact: z.optional(fact),
  item: z.optional(id),
  character: z.optional(z.nullable(id)),
  npc: z.optional(tiedNpc),
  made: z.optional(origin),
});
export type Debt = z.infer<typeof debt>;

/** An item with the names that its character and its NPC go by now. */
export function debtOf(game: PublicGame, item: LedgerItem): Debt {
  return {
    itemKind: item.kind,
    name: byId(game.characters, item.character)?.name ?? null,
    ...writtenIn(item),
    item: item.id,
    character: item.character,
    ...tieTo(byId(game.tic.npcs, item.npc?.id) ?? item.npc),
    ...(item.made && { made: item.made }),
  };
}

function tell(told: Debt): string {
  const { itemKind, name, npc } = told;
  const sides = [name, npc && `${TIE_WORDS[itemKind]} ${npc.name}`].filter(Boolean).join(', ');
  const named = `${LEDGER_KIND_NAMES[itemKind]}${sides && ` (${sides})`}`;
  return isSpokenPrice(told) ? named : `${named}: ${textOf(told)}`;
}

/** "Promise (Lucrezia, made to the Cardinal): to come back by dawn". */
export function tellDebt(game: PublicGame, item: LedgerItem): string {
  return tell(debtOf(game, item));
}

/** "From session 1, in “The Masque”". */
export function tellOrigin({ session, title }: Origin): string {
  return title ? `From session ${session}, in “${title}”` : `From session ${session}`;
}

// Players write in the ledger too, so a GM can take any of these out of the feed.
const removable = true;

function highlight({ text }: Debt) {
  return text === UNSAID ? null : 'debt';
}

function tellCalling(body: Debt) {
  const since = body.made ? `${tellOrigin(body.made)}.` : false;
  return words(tellWhatBecomesOf(body, 'is called in'), since);
}

/** The story has nothing to say of an item whose words were taken down. */
function tellAdding(body: Debt) {
  return body.text === UNSAID ? null : tellMaking(body);
}

export const ledgerEntries = [
  story('ledger.added', debt.shape, tell, { tale: tellAdding, highlight, removable }),
  story('debt.reworded', debt.shape, (body) => tellWhatBecomesOf(body, 'now reads'), {
    removable,
  }),
  story('debt.called-in', debt.shape, tellCalling, { takesStage: true, highlight, removable }),
  story(
    'ledger.settled',
    { ...debt.shape, calledIn: z.optional(z.literal(true)) },
    (body) => `Settled. ${tell(body)}`,
    { tale: (body) => tellWhatBecomesOf(body, 'is settled'), highlight, removable },
  ),
  story('debt.left-standing', debt.shape, (body) => tellWhatBecomesOf(body, 'is left standing'), {
    removable,
  }),
];
