import type { Actor } from '../../../core/actor.ts';
import { mentionOf } from '../../../core/cast.ts';
import { id } from '../../../core/fields.ts';
import { must } from '../../../core/lists.ts';
import { refuse, type Refusal } from '../../../core/refusal.ts';
import {
  attemptLedBy,
  attemptWith,
  leaveAttempt,
  memberIn,
  newAttempt,
} from '../calls/attempts.ts';
import { callIn, characterIn, isRolled, mayAttempt, whyNotAnswer } from '../calls/call.ts';
import type { Attempt, Call } from '../calls/state.ts';
import { whyNotRollYet } from '../calls/turn.ts';
import type { Choice } from '../choices.ts';
import { ticFacts } from '../facts.ts';
import { choice } from '../inputs.ts';
import { ticCommand, type TicGame } from '../scope.ts';
import { resolve } from './resolve.ts';

interface Answer {
  call: string;
  character: string;
  choice: Choice;
}

const answer = () => ({ call: id, character: id, choice });

function whyNotDeclared(game: TicGame, input: Answer, actor: Actor): Refusal | null {
  const refusal = whyNotAnswer(game, input, actor);
  if (refusal) return refusal;
  const attempt = attemptWith(callIn(game, input.call), input.character);
  if (!attempt) return refuse('not-now', 'Pick a Choice first.');
  return attempt.choice === input.choice ? null : refuse('stale', 'That Choice has changed.');
}

export const roll = ticCommand({
  type: 'tic.roll',
  by: 'seat',
  input: answer,
  rolls: true,
  guard({ game }, input, actor) {
    const refusal = whyNotDeclared(game, input, actor);
    if (refusal) return refusal;
    const call = callIn(game, input.call);
    const attempt = must(attemptWith(call, input.character));
    if (attempt.lead.character === input.character) return whyNotRollYet(game, call, attempt);
    const { name } = characterIn(game, attempt.lead.character);
    return refuse('not-now', `${name} declared first, and presses Roll.`);
  },
  apply({ game }, input, context) {
    const call = callIn(game, input.call);
    return resolve(game, call, must(attemptLedBy(call, input.character)), context);
  },
});

/** No assists, given or taken. In a clash, the rest of the group carries on without them. */
function goItAlone(game: TicGame, call: Call, character: string): Attempt {
  const shared = must(attemptWith(call, character));
  const intent = memberIn(call, character)?.intent;
  const lead = { character, byGm: false, ...(intent && { intent }) };
  const alone = newAttempt(game, call, lead, shared.choice);
  if (shared.lead.character === character) {
    alone.defeat = shared.defeat && { ...shared.defeat };
    alone.heals = shared.heals;
  }
  alone.chaos = shared.chaos && { ...shared.chaos };
  alone.committed = true;

  if (call.kind === 'one') call.attempts = [];
  leaveAttempt(game, call, character);
  call.attempts.push(alone);
  return alone;
}

/** Total Commitment. It rolls at once, unless it must wait its turn or a ruling on Chaos. */
export const commit = ticCommand({
  type: 'tic.commit',
  by: 'seat',
  input: answer,
  rolls: true,
  guard({ game }, input, actor) {
    const refusal = whyNotDeclared(game, input, actor);
    if (refusal) return refusal;
    const call = callIn(game, input.call);
    const { id: character, sheet } = characterIn(game, input.character);
    if (sheet.commitmentSpent) {
      return refuse('not-now', 'Total Commitment is spent until the next session.');
    }
    if (!isRolled(call)) return refuse('not-now', 'Total Commitment comes after the Stakes.');
    const ownRoll =
      call.kind === 'all' ? mayAttempt(game, call, character) : attemptLedBy(call, character);
    return ownRoll ? null : refuse('not-now', 'Total Commitment gives no help.');
  },
  apply({ game }, input, context) {
    const call = callIn(game, input.call);
    const character = characterIn(game, input.character);
    const attempt = goItAlone(game, call, character.id);
    character.sheet.commitmentSpent = true;

    if (whyNotRollYet(game, call, attempt)) {
      const who = mentionOf(character, context.actor);
      context.post({ kind: 'tic.committed', who, choice: attempt.choice });
    } else {
      resolve(game, call, attempt, context);
    }
    return ticFacts.of('commitment', { name: character.name });
  },
});
