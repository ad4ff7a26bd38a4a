// A proposal is a Choice that a player declares before any call, and that waits for the GM's answer.
import { byId, must } from '../../../core/lists.ts';
import { refuse, type Refusal } from '../../../core/refusal.ts';
import { mentionOf } from '../../../core/cast.ts';
import type { TicGame } from '../scope.ts';
import { characterIn } from './call.ts';
import type { Proposal } from './state.ts';

export function proposalOf({ tic }: TicGame, character: string): Proposal | undefined {
  return tic.proposals.find((proposal) => proposal.character === character);
}

export function proposalsNamed({ tic }: TicGame, ids: readonly string[]): Proposal[] {
  return [...new Set(ids)].map((id) => must(byId(tic.proposals, id)));
}

export function whyNotProposed({ tic }: TicGame, ids: readonly string[]): Refusal | null {
  if (ids.every((id) => byId(tic.proposals, id))) return null;
  return refuse('stale', 'That declaration has changed, or has been answered or lowered.');
}

export function dropProposal({ tic }: TicGame, character: string): void {
  tic.proposals = tic.proposals.filter((proposal) => proposal.character !== character);
}

/** What was declared, for the entry that answers it without a roll. */
export function quoteDeclared(game: TicGame, { character, choice, intent }: Omit<Proposal, 'id'>) {
  return { who: mentionOf(characterIn(game, character)), choice, ...(intent && { intent }) };
}
