import type { Actor } from '../../../core/actor.ts';
import { isInPlay, mentionOf, whyNotPlay, type Mention } from '../../../core/cast.ts';
import { byId, must } from '../../../core/lists.ts';
import { refuse, type Refusal } from '../../../core/refusal.ts';
import { DIE_SIZES, type RolledDie } from '../../../dice/sizes.ts';
import { CHOICES, type Choice } from '../choices.ts';
import type { TicCharacter, TicContext, TicGame } from '../scope.ts';
import { DEFAULT_STAKES, stakesDieFor, type StakesDice } from '../stakes.ts';
import type { Call } from './state.ts';

export function newCall(id: string, terms: Partial<Call>): Call {
  return {
    id,
    kind: 'one',
    characters: [],
    excused: [],
    opponent: null,
    stakes: DEFAULT_STAKES,
    choiceStakes: {},
    closed: [],
    reason: '',
    fumble: '',
    lethal: false,
    chaosStands: false,
    healing: false,
    results: [],
    entry: null,
    attempts: [],
    rollsMade: 0,
    escalationKey: null,
    ...terms,
  };
}

export function callIn(game: TicGame, id: string): Call {
  return must(byId(game.tic.calls, id));
}

export function characterIn(game: TicGame, id: string): TicCharacter {
  return must(byId(game.characters, id));
}

export function whyNotOpen(game: TicGame, call: string): Refusal | null {
  if (byId(game.tic.calls, call)) return null;
  const others = game.tic.calls.length > 0;
  return refuse('stale', others ? 'The Stakes have changed. Look again.' : 'That call is over.');
}

export function whyNotInPlay(character: TicCharacter): Refusal | null {
  if (isInPlay(character)) return null;
  return refuse('not-now', `${character.name} is out of the action.`);
}

/** What every answer to a call must pass: the call still stands, and the character can act. */
export function whyNotAnswer(
  game: TicGame,
  input: { call: string; character: string },
  actor: Actor,
): Refusal | null {
  const refusal =
    whyNotPlay(game.characters, input.character, actor) ?? whyNotOpen(game, input.call);
  if (refusal) return refusal;
  const call = callIn(game, input.call);
  // Someone who is down can still mend.
  if (call.healing && call.characters.includes(input.character)) return null;
  return whyNotInPlay(characterIn(game, input.character));
}

export function callNaming(game: TicGame, character: string): Call | undefined {
  return game.tic.calls.find((call) => call.characters.includes(character));
}

/** A character answers one call at a time, so nobody picks the kinder of two numbers. */
export function whyNotCallAgain(game: TicGame, characters: readonly string[]): Refusal | null {
  const busy = characters.find((character) => callNaming(game, character));
  if (!busy) return null;
  return refuse('not-now', `${characterIn(game, busy).name} already has a call to answer.`);
}

export function mayAttempt(game: TicGame, call: Call, character: string): boolean {
  if (call.characters.length > 0) return call.characters.includes(character);
  return call.opponent !== character && !callNaming(game, character);
}

export function isRolled(call: Call): boolean {
  return call.results.length > 0;
}

/** The player character who has yet to pick the Choice that resists. */
export function awaitedResister(game: TicGame, call: Call): TicCharacter | undefined {
  return isRolled(call) ? undefined : byId(game.characters, call.opponent);
}

/** Where players choose first, nobody resists until there is a Choice, since that rolls the Stakes. */
export function isTooSoonToResist({ tic }: TicGame, call: Call): boolean {
  return tic.options.order === 'choose-first' && call.attempts.length === 0;
}

export function opponentOf(game: TicGame, call: Call): Mention | null {
  const opponent = byId(game.tic.npcs, call.opponent) ?? byId(game.characters, call.opponent);
  return opponent ? mentionOf(opponent) : null;
}

export function openChoices(call: Pick<Call, 'closed'>): Choice[] {
  return CHOICES.filter((choice) => !call.closed.includes(choice));
}

export function resultFor(call: Call, choice: Choice): RolledDie | undefined {
  return call.results.find(({ sides }) => sides === stakesDieFor(call, choice));
}

/** The dice that the table sees. Where all who are to roll face a resized Chaos, it is that die. */
export function presentStakesOf(call: Call): StakesDice & Pick<Call, 'results'> {
  const { stakes, choiceStakes, results } = call;
  const [attempt] = call.attempts;
  const isAlone = call.attempts.length === 1 && (call.kind === 'one' || call.characters.length < 2);
  const chaos = isAlone ? attempt?.chaos : null;
  const size = DIE_SIZES.find((each) => each === chaos?.sides);
  if (!chaos || !size || size === stakesDieFor(call, 'chaos')) {
    return { stakes, choiceStakes, results };
  }
  return { stakes: size, choiceStakes: {}, results: [chaos] };
}

export function announcementOf(game: TicGame, call: Call) {
  const { stakes, closed, reason, fumble, lethal, chaosStands, healing } = call;
  // Every Choice faces the die that resists. The call keeps its own in case the GM rolls instead.
  const choiceStakes = awaitedResister(game, call) ? {} : call.choiceStakes;
  return {
    ...{ stakes, choiceStakes, closed, reason, fumble, lethal, chaosStands, healing },
    callKind: call.kind,
    called: call.characters.map((character) => mentionOf(characterIn(game, character))),
    opponent: opponentOf(game, call),
  };
}

/** Rolls each distinct size once, smallest first, and strikes through the roll that it replaces. */
export function rollStakesOf(game: TicGame, call: Call, context: TicContext): void {
  const resized = isRolled(call);
  if (call.entry) context.strike(call.entry);
  const faced = openChoices(call).map((choice) => stakesDieFor(call, choice));
  const dice = DIE_SIZES.filter((size) => faced.includes(size)).map((size) => context.roll(size));
  call.results = dice;
  game.tic.spotlight = null;
  call.entry = context.post({ kind: 'tic.stakes', ...announcementOf(game, call), dice, resized });
}
