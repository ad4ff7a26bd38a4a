import * as z from 'zod/mini';
import { isClaimed, isInPlay, type SeatedView } from '../../../core/cast.ts';
import { id, type Fields } from '../../../core/fields.ts';
import { byId } from '../../../core/lists.ts';
import { refuse, whenFull, type Refusal } from '../../../core/refusal.ts';
import { dieSize } from '../../../dice/sizes.ts';
import { CHOICES, type Choice } from '../choices.ts';
import { ticFacts } from '../facts.ts';
import { CALL_KINDS, choice, choiceStakes, type CallKind } from '../inputs.ts';
import { ticCommand, type TicGame } from '../scope.ts';
import { faceOpponent, pickStakes, sizeCall } from '../standing.ts';
import { settleAttempts } from './attempts.ts';
import {
  announcementOf,
  callNaming,
  newCall,
  rollStakesOf,
  whyNotCallAgain,
  whyNotInPlay,
} from './call.ts';
import { adoptProposals } from './choosing.ts';
import { proposalsNamed, whyNotProposed } from './proposals.ts';

interface Summons {
  kind: CallKind;
  characters: string[];
  opponent: string | null;
}

/** What the GM may announce with a call, and change while it is open. */
export function termsInput(fields: Fields) {
  return {
    closed: z._default(fields.list(choice), []),
    reason: fields.optionalText,
    fumble: fields.optionalText,
    lethal: z._default(z.boolean(), false),
    chaosStands: z._default(z.boolean(), false),
  };
}

export function whyNotClose(closed: readonly Choice[]): Refusal | null {
  const allClosed = CHOICES.every((each) => closed.includes(each));
  return allClosed ? refuse('invalid', 'Leave at least one Choice open.') : null;
}

/** A call for several that names nobody goes to every played character who is free to answer. */
export function whoIsCalled(game: TicGame, seated: SeatedView, summons: Summons): string[] {
  if (summons.kind === 'one' || summons.characters.length > 0) {
    return [...new Set(summons.characters)];
  }
  return game.characters
    .filter((character) => isInPlay(character) && isClaimed(seated, character))
    .map((character) => character.id)
    .filter((character) => character !== summons.opponent && !callNaming(game, character));
}

export function whyNotCallThese(game: TicGame, kind: CallKind, called: string[]): Refusal | null {
  if (called.length === 0) {
    if (kind !== 'one') return refuse('not-now', 'No character is free to answer.');
    const alreadyOpen = game.tic.calls.some((call) => call.characters.length === 0);
    return alreadyOpen ? refuse('not-now', 'A call to anyone is already open.') : null;
  }
  if (kind === 'one' && called.length > 1) {
    return refuse('invalid', 'One attempt names one character at most.');
  }
  for (const each of called) {
    const character = byId(game.characters, each);
    if (!character) return refuse('stale', 'That character is no longer in the cast.');
    if (!isInPlay(character)) return whyNotInPlay(character);
  }
  return whyNotCallAgain(game, called);
}

export function whyNotOppose(game: TicGame, { opponent, characters }: Summons): Refusal | null {
  if (opponent === null || byId(game.tic.npcs, opponent)) return null;
  const target = byId(game.characters, opponent);
  if (!target) return refuse('stale', 'That opponent is gone.');
  if (characters.includes(opponent)) return refuse('invalid', 'Nobody can oppose themselves.');
  return whyNotInPlay(target);
}

interface Answering extends Summons {
  proposals: string[];
  closed: Choice[];
}

/** A call that answers proposals goes to those who made them, as well as to any that it names. */
function summonsOf(game: TicGame, { kind, characters, opponent, proposals }: Answering): Summons {
  const proposers = proposalsNamed(game, proposals).map(({ character }) => character);
  return { kind, characters: [...proposers, ...characters], opponent };
}

/** Where players choose first, the Stakes wait unless all who are called have declared already. */
export function rollsAtOnce(game: TicGame, input: Answering): boolean {
  if (byId(game.characters, input.opponent)) return false;
  if (game.tic.options.order === 'stakes-first') return true;
  const ready = game.tic.proposals
    .filter(({ id, choice }) => input.proposals.includes(id) && !input.closed.includes(choice))
    .map(({ character }) => character);
  const allAreReady = input.characters.every((character) => ready.includes(character));
  return ready.length > 0 && ready.length >= new Set(input.proposals).size && allAreReady;
}

export const makeCall = ticCommand({
  type: 'tic.call',
  by: 'gm',
  input: (fields) => ({
    kind: z._default(z.enum(CALL_KINDS), 'one'),
    characters: z._default(fields.list(id), []),
    opponent: z._default(z.nullable(id), null),
    stakes: z.optional(dieSize),
    choiceStakes: z.optional(choiceStakes),
    ...termsInput(fields),
    proposals: z._default(fields.characters, []),
  }),
  rolls: ({ game }, input) => rollsAtOnce(game, input),
  guard(view, input) {
    const { game } = view;
    const refusal = whyNotClose(input.closed) ?? whyNotProposed(game, input.proposals);
    if (refusal) return refusal;
    const summons = summonsOf(game, input);
    return (
      whyNotOppose(game, summons) ??
      whyNotCallThese(game, input.kind, whoIsCalled(game, view, summons)) ??
      whenFull(game.tic.calls.length, view.limits.listItems, 'open calls')
    );
  },
  apply({ game, table }, { proposals, ...input }, context) {
    const { tic } = game;
    const summons = summonsOf(game, { ...input, proposals });
    const rollsNow = rollsAtOnce(game, { ...input, proposals });
    const { stakes, choiceStakes } = sizeCall(tic, input.opponent, input);
    tic.spotlight = null;
    tic.expired = [];

    const call = newCall(context.newId('k'), {
      ...input,
      stakes,
      choiceStakes,
      closed: [...new Set(input.closed)],
      characters: whoIsCalled(game, table, summons),
    });
    if (call.kind === 'each') call.escalationKey = call.id;
    tic.calls.push(call);
    context.created(call.id);
    adoptProposals(game, call);

    if (!rollsNow) {
      call.listedIn = context.post({ kind: 'tic.asked', ...announcementOf(game, call) });
      return ticFacts.of('call');
    }
    rollStakesOf(game, call, context);
    settleAttempts(game, call);
    return ticFacts.of('stakes-roll', { stakes });
  },
});

/**
 * Sets up the next call without rolling, so that players see their odds beforehand: its opponent,
 * its dice, or both. With neither, it only dismisses the prompt at d12.
 */
export const setStakes = ticCommand({
  type: 'tic.setStakes',
  by: 'gm',
  input: () => ({
    opponent: z.optional(z.nullable(id)),
    stakes: z.optional(dieSize),
    choiceStakes: z.optional(choiceStakes),
  }),
  guard: ({ game }, { opponent = null }) =>
    whyNotOppose(game, { kind: 'one', characters: [], opponent }),
  apply({ game: { tic } }, input) {
    if (input.opponent !== undefined) faceOpponent(tic, input.opponent);
    const { stakes = tic.stakes, choiceStakes = tic.choiceStakes } = input;
    const picks = input.stakes !== undefined || input.choiceStakes !== undefined;
    if (picks) pickStakes(tic, { stakes, choiceStakes });
    tic.atCeiling = false;
    if (picks) return ticFacts.of('standing-stakes', { stakes });
    return ticFacts.of(input.opponent === undefined ? 'carrying-on' : 'opponent');
  },
});
