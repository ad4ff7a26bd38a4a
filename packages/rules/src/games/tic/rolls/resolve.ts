import { mentionOf, type Mention } from '../../../core/cast.ts';
import type { Fact } from '../../../core/facts.ts';
import { cutTo } from '../../../core/fields.ts';
import { must } from '../../../core/lists.ts';
import {
  closeCall,
  dieOfAttempt,
  dropAttempt,
  intentOfAttempt,
  membersOf,
  stakesFaced,
} from '../calls/attempts.ts';
import { characterIn, opponentOf } from '../calls/call.ts';
import type { Attempt, Call, Member } from '../calls/state.ts';
import { ticFacts } from '../facts.ts';
import { outcomeOf } from '../outcome.ts';
import type { TicContext, TicGame } from '../scope.ts';
import { dieToRoll, standingDie, storyOf } from '../sheets/dice.ts';
import { wouldGrow } from '../sheets/growth.ts';
import { countChoice } from '../sheets/repetition.ts';
import { restateStakes } from '../standing.ts';
import { latestRoll, rememberRoll } from './recent.ts';
import type { RecentRoll } from './state.ts';
import { takeSteps } from './steps.ts';

function mentionMember(game: TicGame, { character, byGm, gmName }: Member): Mention {
  const named = mentionOf(characterIn(game, character));
  return byGm ? { ...named, byGm, ...(gmName && { gmName }) } : named;
}

function rollAttempt(game: TicGame, call: Call, attempt: Attempt, context: TicContext): RecentRoll {
  const { choice, committed } = attempt;
  const { owner, sides } = dieOfAttempt(game, call, attempt);
  const against = { ...must(stakesFaced(call, attempt)) };
  const die = context.roll(sides);
  return {
    id: context.newId('e'),
    number: (latestRoll(game.tic)?.number ?? 0) + 1,
    who: mentionOf(characterIn(game, attempt.lead.character), context.actor),
    helpers: attempt.helpers.map((helper) => mentionMember(game, helper)),
    owner: mentionOf(owner),
    choice,
    committed,
    story: committed ? [] : storyOf(owner.sheet, choice, call.healing),
    dice: [die],
    against,
    outcome: outcomeOf(die, attempt.helpers.length, against.face),
    steps: attempt.helpers.length > 0 ? [{ kind: 'assists' }] : [],
    defeat: attempt.defeat && { ...attempt.defeat },
    opponent: opponentOf(game, call),
    heals: attempt.heals,
    fumble: call.fumble,
    overruled: false,
    lethal: call.lethal,
    mayGrow: !committed && wouldGrow(owner.sheet, choice),
    escalationKey: call.escalationKey,
    taken: [],
    waived: [],
    defeats: [],
  };
}

/** A result serves one attempt. The next group of a clash waits for new Stakes, free to change. */
function awaitNewStakes(game: TicGame, call: Call, context: TicContext): void {
  call.id = context.newId('k');
  call.characters = call.characters.filter((id) => !call.excused.includes(id));
  call.excused = [];
  call.results = [];
  restateStakes(game.tic);
  for (const attempt of call.attempts) {
    attempt.locked = false;
    attempt.chaos = null;
  }
}

function moveOn(game: TicGame, call: Call, attempt: Attempt, context: TicContext): void {
  const done = call.kind === 'each' ? [attempt.lead.character] : membersOf(attempt);
  call.characters = call.characters.filter((character) => !done.includes(character));
  dropAttempt(game, call, attempt);
  call.rollsMade++;
  // Stakes that have served a roll are never struck through, but their card still lists who waits.
  if (call.entry) call.listedIn = call.entry;
  call.entry = null;

  if (call.kind === 'all' && call.attempts.length > 0) awaitNewStakes(game, call, context);
  else if (call.kind !== 'each' || call.characters.length === 0) closeCall(game, call);
}

/** Rolls an attempt and does all that follows by itself. Gives the label of the undo step. */
export function resolve(game: TicGame, call: Call, attempt: Attempt, context: TicContext): Fact {
  const roll = rollAttempt(game, call, attempt, context);
  const { choice } = attempt;
  for (const member of membersOf(attempt)) {
    countChoice(characterIn(game, member).sheet, choice, game.tic.options, call.healing);
  }
  if (roll.heals) characterIn(game, roll.who.id).sheet.healing.choice = roll.heals;
  roll.steps.push(...takeSteps(game, roll));

  const { sheet } = characterIn(game, roll.owner.id);
  const next = dieToRoll(sheet, choice, call.healing);
  if (next < standingDie(sheet.dice[choice])) roll.steps.push({ kind: 'repetition', next });

  const intent = cutTo(intentOfAttempt(game, attempt), context.limits.textLength);
  context.post({ kind: 'tic.roll', ...roll, ...(intent && { intent }) }, { id: roll.id });
  context.created(roll.id);
  rememberRoll(game.tic, roll);
  moveOn(game, call, attempt, context);
  return ticFacts.of('roll', { name: roll.who.name, choice });
}
