import { must } from '../../../core/lists.ts';
import type { RolledDie } from '../../../dice/sizes.ts';
import type { Choice } from '../choices.ts';
import type { Defeat } from '../inputs.ts';
import { COMMITMENT_DIE } from '../outcome.ts';
import type { TicCharacter, TicContext, TicGame } from '../scope.ts';
import { dieToRoll } from '../sheets/dice.ts';
import { choiceToHeal } from '../sheets/recovery.ts';
import { characterIn, mayAttempt, resultFor } from './call.ts';
import { dropProposal, quoteDeclared } from './proposals.ts';
import type { Attempt, Call, Member } from './state.ts';

export function usualDefeat(call: Call, choice: Choice): Defeat | null {
  return choice === 'violence' && call.opponent ? { kind: 'down' } : null;
}

export function newAttempt(game: TicGame, call: Call, lead: Member, choice: Choice): Attempt {
  return {
    lead,
    helpers: [],
    choice,
    defeat: usualDefeat(call, choice),
    heals: call.healing ? choiceToHeal(characterIn(game, lead.character).sheet) : null,
    committed: false,
    locked: false,
    chaos: null,
    goesFirst: false,
  };
}

/** Everyone in an attempt, in the order that they declared. */
export function membersOf(attempt: Attempt): string[] {
  return [attempt.lead, ...attempt.helpers].map(({ character }) => character);
}

export function attemptWith(call: Call, character: string): Attempt | undefined {
  return call.attempts.find((attempt) => membersOf(attempt).includes(character));
}

export function memberIn(call: Call, character: string): Member | undefined {
  const members = call.attempts.flatMap(({ lead, helpers }) => [lead, ...helpers]);
  return members.find((member) => member.character === character);
}

/** What an attempt is for, with helpers' words under their names: "to flee (Bruno: to delay them)". */
export function intentOfAttempt(game: TicGame, { lead, helpers }: Attempt): string {
  const main = lead.intent ?? '';
  const asides = helpers
    .filter(({ intent, ownChoice }) => intent && intent !== main && !ownChoice)
    .map(({ character, intent = '' }) => `${characterIn(game, character).name}: ${intent}`);
  return asides.length > 0 ? `${main} (${asides.join('; ')})`.trimStart() : main;
}

export function attemptLedBy(call: Call, character: string): Attempt | undefined {
  return call.attempts.find(({ lead }) => lead.character === character);
}

/** The attempt that a character joins by making a matching Choice. Each rolls alone in `each`. */
export function attemptToJoin(call: Call, character: string, choice: Choice): Attempt | undefined {
  if (call.kind === 'each') return undefined;
  return call.attempts.find(
    (attempt) =>
      attempt.choice === choice && !attempt.committed && attempt.lead.character !== character,
  );
}

/** The die that an attempt rolls: the highest among its members, the first to declare if equal. */
export function dieOfAttempt(game: TicGame, call: Call, attempt: Attempt) {
  const sizeOf = ({ sheet }: TicCharacter) => dieToRoll(sheet, attempt.choice, call.healing);
  const members = membersOf(attempt).map((character) => characterIn(game, character));
  const highest = Math.max(...members.map(sizeOf));
  const owner = must(members.find((member) => sizeOf(member) === highest));
  return { owner, sides: attempt.committed ? COMMITMENT_DIE : highest };
}

export function stakesFaced(call: Call, attempt: Attempt): RolledDie | undefined {
  return attempt.chaos ?? resultFor(call, attempt.choice);
}

/** Ends an attempt. Its helpers go back to the Choices that they had put aside. */
export function dropAttempt(game: TicGame, call: Call, { lead, helpers }: Attempt): void {
  call.attempts = call.attempts.filter((other) => other.lead.character !== lead.character);
  for (const helper of helpers) resumeOwnChoice(game, call, helper);
}

function resumeOwnChoice(game: TicGame, call: Call, { ownChoice, ...member }: Member): void {
  if (!ownChoice || call.kind !== 'each' || call.closed.includes(ownChoice)) return;
  if (!call.characters.includes(member.character)) return;
  call.attempts.push(newAttempt(game, call, member, ownChoice));
}

/** Takes a character out of their attempt. A helper who was called too takes over the lead. */
export function leaveAttempt(game: TicGame, call: Call, character: string): void {
  const attempt = attemptWith(call, character);
  if (!attempt) return;
  attempt.helpers = attempt.helpers.filter((helper) => helper.character !== character);
  if (attempt.lead.character !== character) return;

  const heir = attempt.helpers.find((helper) => mayAttempt(game, call, helper.character));
  if (heir && call.kind !== 'each') {
    attempt.lead = heir;
    attempt.helpers = attempt.helpers.filter((helper) => helper !== heir);
  } else {
    dropAttempt(game, call, attempt);
  }
}

/** As `leaveAttempt`, for someone who is still in the action and may have a Choice to go back to. */
export function letGo(game: TicGame, call: Call, character: string): void {
  const member = memberIn(call, character);
  leaveAttempt(game, call, character);
  if (member) resumeOwnChoice(game, call, member);
}

/** Where players choose first, the Stakes lock their Choices, and already allow for Chaos. */
export function settleAttempts(game: TicGame, call: Call): void {
  const choseFirst = game.tic.options.order === 'choose-first' && !call.healing;
  for (const attempt of call.attempts) {
    const result = resultFor(call, attempt.choice);
    attempt.locked ||= choseFirst;
    attempt.chaos = choseFirst && attempt.choice === 'chaos' && result ? { ...result } : null;
  }
}

export function closeCall({ tic }: TicGame, call: Call): void {
  tic.calls = tic.calls.filter(({ id }) => id !== call.id);
}

/** What has been declared in a call with words of someone's own. */
export function intentsIn(game: TicGame, { attempts }: Call) {
  return attempts.flatMap(({ lead, helpers, choice, committed }) =>
    [lead, ...helpers].flatMap(({ character, intent, ownChoice }) => {
      if (!intent) return [];
      const quoted = quoteDeclared(game, { character, choice: ownChoice ?? choice, intent });
      return { ...quoted, ...(committed && { committed }) };
    }),
  );
}

/** The feed keeps the words of calls that close unrolled. In a pause, they may be why it was called. */
export function keepIntents(game: TicGame, calls: readonly Call[], context: TicContext): void {
  if (context.paused) return;
  for (const declared of calls.flatMap((call) => intentsIn(game, call))) {
    context.post({ kind: 'proposal.unrolled', ...declared });
  }
}

/** After a die has healed by other means: its open roll turns to the next, or is withdrawn. */
export function aimHealingCalls(game: TicGame, context: TicContext): void {
  for (const call of game.tic.calls.filter(({ healing }) => healing)) {
    const { sheet } = characterIn(game, must(call.characters[0]));
    for (const attempt of call.attempts) attempt.heals = choiceToHeal(sheet, attempt.heals);
    if (choiceToHeal(sheet)) continue;
    closeCall(game, call);
    context.post({ kind: 'tic.withdrawn' });
    keepIntents(game, [call], context);
  }
}

/** Whether a call has no point without a character: they resist it, or it names only them. */
export function closesWithout({ characters, opponent }: Call, character: string): boolean {
  return opponent === character || (characters.length === 1 && characters[0] === character);
}

/** Takes someone who is out of the action from every call, so that none waits for them. */
export function dropFromCalls(game: TicGame, character: string): void {
  dropProposal(game, character);
  for (const call of [...game.tic.calls]) {
    leaveAttempt(game, call, character);
    if (closesWithout(call, character)) closeCall(game, call);
    call.characters = call.characters.filter((other) => other !== character);
  }
}
