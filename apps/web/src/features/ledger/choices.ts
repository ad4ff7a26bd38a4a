// What the ledger's forms ask, and what they offer to choose from.
import {
  byId,
  LEDGER_KIND_NAMES,
  ledgerKindsFor,
  type Actor,
  type LedgerItem,
  type LedgerKind,
  type PublicGame,
} from '@open-stakes/rules';

const QUESTIONS: Record<LedgerKind, (name: string) => string> = {
  promise: (name) => `What did ${name} promise?`,
  witness: (name) => `What was ${name} seen doing?`,
  'left-behind': (name) => `What did ${name} leave behind?`,
  threat: (name) => `What hangs over ${name}?`,
  bargain: (name) => `What price will ${name} pay?`,
  note: () => 'What should be remembered?',
};

export function questionAbout({ characters }: PublicGame, { kind, character }: LedgerItem): string {
  return QUESTIONS[kind](byId(characters, character)?.name ?? 'the cast');
}

export function kindOptions(actor: Actor) {
  return ledgerKindsFor(actor).map((value) => ({ value, label: LEDGER_KIND_NAMES[value] }));
}

/** An item's own character stays on offer after retiring. */
export function castOptions({ characters }: PublicGame, item?: LedgerItem) {
  const cast = characters.filter(({ id, retired }) => !retired || id === item?.character);
  return [
    { value: null, label: 'Everyone' },
    ...cast.map(({ id, name }) => ({ value: id, label: name })),
  ];
}

/** The NPCs whom the table has met, those on stage first, and an item's own even once deleted. */
export function npcOptions({ tic }: PublicGame, item?: LedgerItem) {
  const met = tic.npcs.toSorted((one, other) => Number(other.present) - Number(one.present));
  const deleted = item?.npc && !byId(met, item.npc.id) ? [item.npc] : [];
  return [
    { value: null, label: 'No NPC' },
    ...[...deleted, ...met].map(({ id, name }) => ({ value: id, label: name })),
  ];
}
