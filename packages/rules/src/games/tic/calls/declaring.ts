// How a player starts, and says what their Choice is for.
import * as z from 'zod/mini';
import { whyNotPlay } from '../../../core/cast.ts';
import { replaces, whenUnseen } from '../../../core/edits.ts';
import { id } from '../../../core/fields.ts';
import { byId, must } from '../../../core/lists.ts';
import { refuse } from '../../../core/refusal.ts';
import { ticFacts } from '../facts.ts';
import { choice } from '../inputs.ts';
import { ticCommand, type TicContext, type TicGame } from '../scope.ts';
import { memberIn } from './attempts.ts';
import { characterIn, whyNotInPlay } from './call.ts';
import { dropProposal, proposalOf, quoteDeclared, whyNotProposed } from './proposals.ts';
import { callToAnswer } from './prospect.ts';
import type { Member } from './state.ts';

function ownPlaceInCall(game: TicGame, character: string): Member | undefined {
  const call = callToAnswer(game, character);
  const own = call && memberIn(call, character);
  if (own) return own;
  // Whoever only helps, and has declared something else, is still writing about that.
  if (proposalOf(game, character)) return undefined;
  return game.tic.calls.map((other) => memberIn(other, character)).find(Boolean);
}

/** What a character has declared that they are about to try. Null if they have declared nothing. */
export function intentOf(game: TicGame, character: string): string | null {
  const declared = ownPlaceInCall(game, character) ?? proposalOf(game, character);
  return declared ? (declared.intent ?? '') : null;
}

/** Declaring again changes the Choice, and keeps the words unless new ones are given. */
export const declare = ticCommand({
  type: 'tic.declare',
  by: 'seat',
  input: (fields) => ({
    character: id,
    choice,
    intent: z.optional(fields.optionalText.def.innerType),
    replaces,
  }),
  guard({ game }, input, actor) {
    const refusal =
      whyNotPlay(game.characters, input.character, actor) ??
      whyNotInPlay(characterIn(game, input.character));
    if (refusal) return refusal;
    if (callToAnswer(game, input.character)) {
      return refuse('not-now', 'There is a call to answer. Pick a Choice for it.');
    }
    return whenUnseen({ intent: intentOf(game, input.character) ?? '' }, input);
  },
  apply({ game }, { character, choice, intent }, context) {
    const follows = game.tic.spotlight;
    const declared = { id: context.newId('d'), character, choice, ...(follows && { follows }) };
    const standing = proposalOf(game, character);
    if (standing) Object.assign(standing, declared, { intent: intent ?? standing.intent });
    else game.tic.proposals.push({ ...declared, intent: intent ?? '' });
    context.created(declared.id);
    return ticFacts.of('declaration', { name: characterIn(game, character).name, choice });
  },
});

function isTakingDown({ actor, paused }: TicContext): boolean {
  return paused && actor.role === 'gm';
}

/** A GM may give it during a pause, to take the words down. That is for good, so it is no step. */
export const intend = ticCommand({
  type: 'tic.intend',
  by: 'seat',
  whilePaused: true,
  input: (fields) => ({ character: id, intent: fields.optionalText.def.innerType, replaces }),
  guard({ game }, input, actor) {
    const barred = whyNotPlay(game.characters, input.character, actor);
    if (barred) return barred;
    const intent = intentOf(game, input.character);
    if (intent !== null) return whenUnseen({ intent }, input);
    return refuse('stale', 'No Choice is waiting for these words. Pick a Choice first.');
  },
  apply({ game }, { character, intent }, context) {
    const member = ownPlaceInCall(game, character);
    if (intentOf(game, character) === intent) return null;
    const proposal = member ? undefined : proposalOf(game, character);
    must(member ?? proposal).intent = intent;
    // With a new id, the GM cannot say yes to words that they have not seen.
    if (proposal && context.actor.role !== 'gm') proposal.id = context.newId('d');
    if (intent === '' && isTakingDown(context)) {
      context.keepErased(character);
      return null;
    }
    return ticFacts.of('intent', { name: characterIn(game, character).name });
  },
});

export const lower = ticCommand({
  type: 'tic.lower',
  by: 'seat',
  whilePaused: true,
  input: () => ({ proposal: id }),
  guard: ({ game }, { proposal }, actor) =>
    whyNotProposed(game, [proposal]) ??
    whyNotPlay(game.characters, must(byId(game.tic.proposals, proposal)).character, actor),
  apply({ game }, { proposal }, context) {
    const { character } = must(byId(game.tic.proposals, proposal));
    if (isTakingDown(context)) context.keepErased(character);
    dropProposal(game, character);
    return ticFacts.of('lowering', { name: characterIn(game, character).name });
  },
});

/** The feed keeps the words, so that the player can try them again later. */
export const notNow = ticCommand({
  type: 'tic.notNow',
  by: 'gm',
  input: () => ({ proposal: id }),
  guard: ({ game }, { proposal }) => whyNotProposed(game, [proposal]),
  apply({ game }, { proposal }, context) {
    const declared = quoteDeclared(game, must(byId(game.tic.proposals, proposal)));
    dropProposal(game, declared.who.id);
    context.post({ kind: 'proposal.not-now', ...declared });
    return ticFacts.of('not-now', { name: declared.who.name });
  },
});
