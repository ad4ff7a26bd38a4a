// Ending a call without a roll, and what becomes of a Total Commitment that was waiting in it.
import * as z from 'zod/mini';
import { mentionOf } from '../../../core/cast.ts';
import { cutTo, id } from '../../../core/fields.ts';
import type { RuleLimits } from '../../../core/limits.ts';
import { byId } from '../../../core/lists.ts';
import { refuse } from '../../../core/refusal.ts';
import { ticFacts } from '../facts.ts';
import { ticCommand, type TicCharacter, type TicContext, type TicGame } from '../scope.ts';
import { closeCall, intentOfAttempt, keepIntents } from './attempts.ts';
import { callIn, characterIn, whyNotOpen } from './call.ts';
import { proposalsNamed, quoteDeclared, whyNotProposed } from './proposals.ts';
import type { Call } from './state.ts';

/** Those who have declared Total Commitment in these calls, and have yet to roll the d20. */
export function unrolledCommitments(game: TicGame, calls: readonly Call[]): TicCharacter[] {
  return calls
    .flatMap(({ attempts }) => attempts.filter(({ committed }) => committed))
    .map(({ lead }) => characterIn(game, lead.character));
}

function giveCommitmentBack(character: TicCharacter, context: TicContext): void {
  character.sheet.commitmentSpent = false;
  context.post({ kind: 'ruling.commitment-returned', who: mentionOf(character) });
}

const returnsCommitment = z._default(z.boolean(), false);

function closeUnrolled(game: TicGame, call: Call, returning: boolean, context: TicContext): void {
  const owed = returning ? unrolledCommitments(game, [call]) : [];
  closeCall(game, call);
  for (const character of owed) giveCommitmentBack(character, context);
}

export const withdrawCall = ticCommand({
  type: 'tic.withdraw',
  by: 'gm',
  whilePaused: true,
  input: () => ({ call: id, returnsCommitment }),
  guard: ({ game }, { call }) => whyNotOpen(game, call),
  apply({ game }, input, context) {
    context.post({ kind: 'tic.withdrawn' });
    const call = callIn(game, input.call);
    keepIntents(game, [call], context);
    closeUnrolled(game, call, input.returnsCommitment, context);
    return ticFacts.of('withdrawal');
  },
});

/** All that a yes grants: the attempts of its call, and the proposals that it names. */
function grantedBy(
  game: TicGame,
  call: string | undefined,
  proposals: readonly string[],
  limits: RuleLimits,
) {
  const attempts = (call ? callIn(game, call).attempts : []).map((attempt) => ({
    character: attempt.lead.character,
    choice: attempt.choice,
    intent: cutTo(intentOfAttempt(game, attempt), limits.textLength),
  }));
  return [...attempts, ...proposalsNamed(game, proposals)].map((each) => quoteDeclared(game, each));
}

/** Grants what was asked without a roll, closing the call if one is named. It changes no die. */
export const sayYes = ticCommand({
  type: 'tic.sayYes',
  by: 'gm',
  input: (fields) => ({
    call: z.optional(id),
    returnsCommitment,
    proposals: z._default(fields.characters, []),
  }),
  guard: ({ game }, { call, proposals }) =>
    (call ? whyNotOpen(game, call) : null) ?? whyNotProposed(game, proposals),
  apply({ game }, input, context) {
    game.tic.spotlight = null;
    const granted = grantedBy(game, input.call, input.proposals, context.limits);
    if (granted.length === 0) context.post({ kind: 'tic.yes' });
    for (const declared of granted) context.post({ kind: 'tic.yes', ...declared });
    game.tic.proposals = game.tic.proposals.filter(({ id }) => !input.proposals.includes(id));
    if (input.call) closeUnrolled(game, callIn(game, input.call), input.returnsCommitment, context);
    return ticFacts.of('yes');
  },
});

export const returnCommitment = ticCommand({
  type: 'tic.returnCommitment',
  by: 'gm',
  input: () => ({ character: id }),
  guard({ game }, input) {
    const character = byId(game.characters, input.character);
    if (!character?.sheet.commitmentSpent) {
      return refuse('stale', 'That character has not spent Total Commitment.');
    }
    if (!byId(unrolledCommitments(game, game.tic.calls), character.id)) return null;
    return refuse('not-now', `${character.name} is about to roll it, in an open call.`);
  },
  apply({ game }, input, context) {
    const character = characterIn(game, input.character);
    giveCommitmentBack(character, context);
    return ticFacts.of('commitment-return', { name: character.name });
  },
});
