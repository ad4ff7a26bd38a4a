import * as z from 'zod/mini';
import { creditGm, type Actor } from '../../../core/actor.ts';
import { mentionOf } from '../../../core/cast.ts';
import { id } from '../../../core/fields.ts';
import { must } from '../../../core/lists.ts';
import { refuse, type Refusal } from '../../../core/refusal.ts';
import { CHOICE_NAMES, type Choice } from '../choices.ts';
import { ticFacts } from '../facts.ts';
import { choice } from '../inputs.ts';
import { ticCommand, type TicGame } from '../scope.ts';
import { needsHealing } from '../sheets/recovery.ts';
import {
  attemptLedBy,
  attemptToJoin,
  attemptWith,
  closeCall,
  leaveAttempt,
  letGo,
  memberIn,
  newAttempt,
} from './attempts.ts';
import { callIn, characterIn, isRolled, mayAttempt, whyNotAnswer } from './call.ts';
import { dropProposal, proposalOf } from './proposals.ts';
import type { Attempt, Call, Member } from './state.ts';

function memberFor(character: string, actor: Actor): Member {
  const byGm = actor.character !== character;
  const gmName = creditGm(actor).name;
  return byGm && gmName !== null ? { character, byGm, gmName } : { character, byGm };
}

/** A lock binds the player, not the GM. Total Commitment binds both. */
function whyNotChange(call: Call, character: string, actor: Actor): Refusal | null {
  const attempt = attemptWith(call, character);
  if (attempt?.committed) return refuse('not-now', 'Total Commitment has no take-backs.');
  if (!attempt?.locked || actor.role === 'gm') return null;
  return refuse('not-now', `${CHOICE_NAMES[attempt.choice]} is locked in.`);
}

function whyNotHelp(game: TicGame, call: Call, character: string): Refusal | null {
  if (call.opponent !== character) return null;
  return refuse('not-now', `${characterIn(game, character).name} is the one resisting.`);
}

function whyNotLead(game: TicGame, call: Call, character: string): Refusal | null {
  const [taken] = call.kind === 'one' ? call.attempts : [];
  if (taken && taken.lead.character !== character) {
    const { name } = characterIn(game, taken.lead.character);
    const help = taken.committed ? 'Nobody can help' : `Only ${CHOICE_NAMES[taken.choice]} helps`;
    return refuse('not-now', `${name} has this attempt. ${help}.`);
  }
  return mayAttempt(game, call, character) ? null : refuse('not-now', 'This call is for another.');
}

/** Where each rolls, helping someone is not yet a Choice of one's own. */
export function hasChosen(call: Call, character: string, chosen: Choice): boolean {
  const find = call.kind === 'each' ? attemptLedBy : attemptWith;
  return find(call, character)?.choice === chosen;
}

function isAwaited(call: Call, character: string): boolean {
  return call.characters.includes(character) && !call.excused.includes(character);
}

function join(game: TicGame, call: Call, attempt: Attempt, member: Member): void {
  leaveAttempt(game, call, member.character);
  attempt.helpers.push(member);
}

function lead(game: TicGame, call: Call, member: Member, chosen: Choice): void {
  // One attempt stays with whoever took it. Those who helped another Choice are let go.
  if (call.kind === 'one') call.attempts = [];
  leaveAttempt(game, call, member.character);
  call.attempts.push(newAttempt(game, call, member, chosen));
}

/**
 * A character's words follow them from their proposal, and from one Choice to the next. In another's
 * call, only help with the declared Choice uses the proposal up.
 */
function withOwnIntent(game: TicGame, call: Call, member: Member, chosen: Choice): Member {
  const { character } = member;
  const declared = call.healing ? undefined : proposalOf(game, character);
  const isAnswered = mayAttempt(game, call, character) || declared?.choice === chosen;
  const proposal = isAnswered ? declared : undefined;
  if (proposal) dropProposal(game, character);
  const intent = memberIn(call, character)?.intent ?? proposal?.intent;
  return intent ? { ...member, intent } : member;
}

/** Where each rolls, what a helper has declared for another Choice waits for their own roll. */
function asHelper(game: TicGame, call: Call, member: Member, chosen: Choice): Member {
  if (call.kind !== 'each') return withOwnIntent(game, call, member, chosen);
  const { character } = member;
  const was = memberIn(call, character);
  const ownChoice = attemptLedBy(call, character)?.choice ?? was?.ownChoice;
  if (ownChoice && ownChoice !== chosen) {
    return { ...member, ownChoice, ...(was?.intent && { intent: was.intent }) };
  }
  const proposal = proposalOf(game, character);
  const waits = !was?.intent && proposal && proposal.choice !== chosen;
  return waits ? member : withOwnIntent(game, call, member, chosen);
}

function place(game: TicGame, call: Call, member: Member, chosen: Choice): void {
  const placed = withOwnIntent(game, call, member, chosen);
  const joins = attemptToJoin(call, member.character, chosen);
  if (joins) join(game, call, joins, placed);
  else lead(game, call, placed, chosen);
}

/** Those whom a new call names begin with the Choice that they declared, if it is open. */
export function adoptProposals(game: TicGame, call: Call): void {
  const adopted = game.tic.proposals.filter(
    ({ character, choice }) => call.characters.includes(character) && !call.closed.includes(choice),
  );
  for (const { character, choice } of adopted) {
    place(game, call, { character, byGm: false }, choice);
  }
}

export const choose = ticCommand({
  type: 'tic.choose',
  by: 'seat',
  input: () => ({ call: id, character: id, choice, heals: z.optional(choice) }),
  guard({ game }, input, actor) {
    const refusal = whyNotAnswer(game, input, actor);
    if (refusal) return refusal;
    const call = callIn(game, input.call);
    const { id: character, sheet } = characterIn(game, input.character);
    if (call.closed.includes(input.choice)) {
      const why = call.healing ? 'Healing takes Patience.' : 'The GM has closed this Choice.';
      return refuse('not-now', why);
    }
    if (input.heals && !(call.healing && needsHealing(sheet.dice[input.heals]))) {
      return refuse('invalid', `This roll cannot heal ${CHOICE_NAMES[input.heals]}.`);
    }
    if (hasChosen(call, character, input.choice)) return null;
    const joins = attemptToJoin(call, character, input.choice);
    return (
      whyNotChange(call, character, actor) ??
      (joins ? whyNotHelp(game, call, character) : whyNotLead(game, call, character))
    );
  },
  apply({ game }, input, { actor }) {
    const call = callIn(game, input.call);
    const member = memberFor(input.character, actor);
    if (!hasChosen(call, input.character, input.choice)) place(game, call, member, input.choice);
    const own = attemptLedBy(call, input.character);
    if (own && input.heals) own.heals = input.heals;
    call.excused = call.excused.filter((other) => other !== input.character);
    return ticFacts.of('choice', {
      name: characterIn(game, input.character).name,
      choice: input.choice,
    });
  },
});

export const assist = ticCommand({
  type: 'tic.assist',
  by: 'seat',
  input: () => ({ call: id, character: id, lead: id, choice }),
  guard({ game }, input, actor) {
    const refusal = whyNotAnswer(game, input, actor);
    if (refusal) return refusal;
    const call = callIn(game, input.call);
    const attempt = attemptLedBy(call, input.lead);
    if (attempt?.choice !== input.choice) return refuse('stale', 'That Choice has changed.');
    if (attempt.committed) return refuse('not-now', 'Total Commitment takes no help.');
    if (attemptWith(call, input.character) === attempt) {
      return refuse('stale', 'That character is already part of this attempt.');
    }
    return whyNotHelp(game, call, input.character) ?? whyNotChange(call, input.character, actor);
  },
  apply({ game }, input, { actor }) {
    const call = callIn(game, input.call);
    const member = asHelper(game, call, memberFor(input.character, actor), input.choice);
    join(game, call, must(attemptLedBy(call, input.lead)), member);
    return ticFacts.of('help', { name: characterIn(game, input.character).name });
  },
});

/** Backs away. It earns no reroll: the call stays open with its number. */
export const standDown = ticCommand({
  type: 'tic.standDown',
  by: 'seat',
  input: () => ({ call: id, character: id }),
  guard({ game }, input, actor) {
    const refusal = whyNotAnswer(game, input, actor);
    if (refusal) return refusal;
    const call = callIn(game, input.call);
    if (isAwaited(call, input.character) || attemptWith(call, input.character)) {
      return whyNotChange(call, input.character, actor);
    }
    return refuse('stale', 'That character has no part in this call.');
  },
  apply({ game }, input, context) {
    const call = callIn(game, input.call);
    const character = characterIn(game, input.character);
    const own = attemptWith(call, character.id);
    const helped = own?.lead.character === character.id ? undefined : own?.lead.character;
    const stillOwesARoll = call.kind === 'each' && helped !== undefined;
    const isExcused = isAwaited(call, character.id) && !stillOwesARoll;
    letGo(game, call, character.id);
    if (isExcused) call.excused.push(character.id);

    const betweenGroups = call.kind === 'all' && !isRolled(call) && call.rollsMade > 0;
    if (betweenGroups && call.attempts.length === 0) closeCall(game, call);
    const who = mentionOf(character, context.actor);
    const only = helped && !isExcused && { helped: mentionOf(characterIn(game, helped)) };
    context.post({ kind: 'tic.stood-down', who, ...only });
    return ticFacts.of('standing-down', { name: character.name });
  },
});
