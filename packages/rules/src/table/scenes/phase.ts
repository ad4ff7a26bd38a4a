import { wrapRule, type Rule } from '../../core/command.ts';
import { pipsFacts } from '../../games/pips/facts.ts';
import { beginOrInviteAgain } from '../../games/pips/opening.ts';
import { allHaveChosen, followingThePhase } from '../../games/pips/phase.ts';
import type { TableScope } from '../scope.ts';

/**
 * Seats are not part of the game, but the last player whom a pip scene waits for can leave theirs.
 * The round that then opens is a step of its own, which undo takes back without the leaving.
 */
function afterTheSeatsChange<S extends TableScope>(rule: Rule<S>): Rule<S> {
  return wrapRule(rule, (room, context, effect) => {
    const hadChosen = allHaveChosen(room);
    effect();
    if (hadChosen || !allHaveChosen(room)) return null;

    // Neither a pause nor a full feed may keep anyone from leaving. The GM then presses Begin.
    const { safety, feedEntries } = room.table;
    if (safety.paused || feedEntries >= context.limits.feedEntries) return null;
    context.startStep();
    beginOrInviteAgain(room, context);
    return pipsFacts.of('beginning');
  });
}

/** Has a rule leave a pip scene in the phase that follows from who can still act. */
export function keepingThePhase<S extends TableScope>(rule: Rule<S>): Rule<S> {
  return rule.part === 'game' ? wrapRule(rule, followingThePhase) : afterTheSeatsChange(rule);
}
