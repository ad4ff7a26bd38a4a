import type { Limits } from '@open-stakes/protocol';
import type { Environment, RuleLimits } from '@open-stakes/rules';
import type { RoomDependencies } from './ports.ts';

// The rules cache their schemas by this object, so every room must be given the same one.
const knownRuleLimits = new WeakMap<Limits, RuleLimits>();

/** Views carry these to everyone. The server's other limits are the host's own business. */
export function ruleLimitsOf(limits: Limits): RuleLimits {
  const ruleLimits = knownRuleLimits.get(limits) ?? {
    nameLength: limits.nameLength,
    textLength: limits.textLength,
    tableText: limits.tableText,
    seats: limits.seats,
    characters: limits.characters,
    listItems: limits.listItems,
    ledgerItems: limits.ledgerItems,
    preparedScenes: limits.preparedScenes,
    notebookPages: limits.notebookPages,
    pageLength: limits.pageLength,
    rosterNpcs: limits.rosterNpcs,
    boards: limits.boards,
    boardTokens: limits.boardTokens,
    boardCards: limits.boardCards,
    boardStrokes: limits.boardStrokes,
    boardStrokePoints: limits.boardStrokePoints,
    boardCardLength: limits.boardCardLength,
    feedEntries: limits.feedEntries,
    formulaDice: limits.formulaDice,
    formulaSides: limits.formulaSides,
    messageBytes: limits.messageBytes,
  };
  knownRuleLimits.set(limits, ruleLimits);
  return ruleLimits;
}

export function environmentOf({ clock, limits, randomness }: RoomDependencies): Environment {
  const { newSeed, newKey } = randomness;
  return { now: clock.now(), limits: ruleLimitsOf(limits), newSeed, newKey };
}
