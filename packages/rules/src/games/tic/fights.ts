import * as z from 'zod/mini';
import { mentionOf } from '../../core/cast.ts';
import type { Written } from '../../core/facts.ts';
import { id } from '../../core/fields.ts';
import { addToLedger, tieTo, whenLedgerFull } from '../../core/ledger.ts';
import { byId, must } from '../../core/lists.ts';
import { refuse, type Refusal } from '../../core/refusal.ts';
import { attemptLedBy } from './calls/attempts.ts';
import { callIn, characterIn, whyNotAnswer } from './calls/call.ts';
import {
  landDefeat,
  liftDefeat,
  strikeFromLedger,
  tellDefeat,
  nameWithin,
  UNNAMED_OPPONENT,
  whyNotBreak,
  whyNotDefeat,
} from './defeats.ts';
import { ticFacts } from './facts.ts';
import { defeat, type Defeat } from './inputs.ts';
import { isSuccess } from './outcome.ts';
import { recentRolls, rollIn, whyNotRecent } from './rolls/recent.ts';
import type { RecentRoll } from './rolls/state.ts';
import { ticCommand } from './scope.ts';
import { fightToResume, resumeFight } from './standing.ts';

/** The key in a roll's `taken` once its loser has been dealt a defeat. */
export const DEFEAT_TAKEN = 'defeat';
/** The key for its winner, who was dealt one before the roll was overruled. */
const WINNER_DEFEATED = 'winner-defeated';

export const nameDefeat = ticCommand({
  type: 'tic.nameDefeat',
  by: 'seat',
  input: () => ({ call: id, character: id, defeat: z.nullable(defeat) }),
  guard({ game }, input, actor) {
    const refusal = whyNotAnswer(game, input, actor);
    if (refusal) return refusal;
    const call = callIn(game, input.call);
    if (call.healing) return refuse('invalid', 'A healing roll defeats nobody.');
    if (!attemptLedBy(call, input.character)) {
      return refuse('not-now', 'The first to declare a Choice names the defeat.');
    }
    return input.defeat && whyNotBreak(game, call.opponent, input.defeat);
  },
  apply({ game }, input) {
    must(attemptLedBy(callIn(game, input.call), input.character)).defeat = input.defeat;
    return ticFacts.of('defeat-named', { name: characterIn(game, input.character).name });
  },
});

export function loserOf(roll: RecentRoll) {
  return isSuccess(roll.outcome) ? (roll.opponent ?? UNNAMED_OPPONENT) : roll.owner;
}

/** For a loss that is overruled to a win, or the reverse: each side keeps what it was dealt. */
export function changeLoser(roll: RecentRoll): void {
  roll.taken = roll.taken.map((key) => {
    if (key === DEFEAT_TAKEN) return WINNER_DEFEATED;
    return key === WINNER_DEFEATED ? DEFEAT_TAKEN : key;
  });
}

function whyNotThisDefeat(roll: RecentRoll, named: Defeat, pending: boolean): Refusal | null {
  if (roll.taken.includes(DEFEAT_TAKEN)) return refuse('stale', 'That fight is already settled.');
  if (roll.heals) return refuse('invalid', 'A healing roll defeats nobody.');
  if (!isSuccess(roll.outcome)) {
    if (named.kind !== 'dead' || roll.lethal) return null;
    return refuse('not-now', 'An opponent may name Dead only on a call flagged lethal beforehand.');
  }
  if (pending) return refuse('invalid', "Only an opponent's defeat can be left pending.");
  if (roll.outcome === 'cost') return null;
  if (roll.defeat && tellDefeat(roll.defeat) === tellDefeat(named)) return null;
  return refuse('not-now', 'A clean success gives the defeat that was named, and no other.');
}

function writeThreat(sides: { winner: string; name: string }, named: Defeat): Written {
  return named.kind === 'broken'
    ? ticFacts.written('pending-break', { ...sides, choice: named.choice, to: named.to })
    : ticFacts.written('pending-defeat', { ...sides, defeat: named.kind });
}

/** Settles a fight: the named defeat, a messier one as a cost, or the opponent's after a failure. */
export const settleFight = ticCommand({
  type: 'tic.defeat',
  by: 'gm',
  input: () => ({
    roll: id,
    defeat,
    pending: z._default(z.boolean(), false),
    /** Whom the sender saw as the loser. */
    loser: z.optional(id),
  }),
  guard(view, input) {
    const gone = whyNotRecent(view.game, input.roll);
    if (gone) return gone;
    const roll = rollIn(view.game, input.roll);
    if (input.loser && input.loser !== loserOf(roll).id) {
      return refuse('stale', 'That roll has been overruled since, and the other side lost.');
    }
    return (
      whyNotThisDefeat(roll, input.defeat, input.pending) ??
      whyNotDefeat(view, loserOf(roll).id, input.defeat) ??
      (input.pending ? whenLedgerFull(view) : null)
    );
  },
  apply({ game }, { defeat, pending, ...input }, context) {
    const roll = rollIn(game, input.roll);
    const loser = loserOf(roll);
    roll.taken.push(DEFEAT_TAKEN);
    if (!pending) {
      const mark = landDefeat(game, loser, defeat, context);
      roll.defeats.push({ who: mentionOf(loser), defeat, mark });
      return ticFacts.of('defeat', { name: nameWithin(loser) });
    }
    const winner = (roll.opponent ?? UNNAMED_OPPONENT).name;
    const threat = writeThreat({ winner, name: loser.name }, defeat);
    const owed = { character: loser.id, ...tieTo(byId(game.tic.npcs, roll.opponent?.id)) };
    const item = addToLedger(game, { kind: 'threat', ...owed, ...threat }, context);
    game.tic.pendingDefeats.push({ id: item, character: loser.id, defeat });
    roll.defeats.push({ who: mentionOf(loser), defeat, mark: { kind: 'ledger', item } });
    context.post({ kind: 'tic.defeat', who: loser, defeat, pending });
    return ticFacts.of('threat', { name: loser.name });
  },
});

export const landThreat = ticCommand({
  type: 'tic.landThreat',
  by: 'gm',
  input: () => ({ item: id }),
  guard({ game }, { item }) {
    const threat = byId(game.tic.pendingDefeats, item);
    if (!threat) return refuse('stale', 'That threat is already settled.');
    return whyNotBreak(game, threat.character, threat.defeat);
  },
  apply({ game }, { item }, context) {
    const threat = must(byId(game.tic.pendingDefeats, item));
    const loser = characterIn(game, threat.character);
    strikeFromLedger(game, item);
    game.tic.atCeiling = false;
    const mark = landDefeat(game, loser, threat.defeat, context);
    for (const landed of recentRolls(game.tic).flatMap(({ defeats }) => defeats)) {
      if (landed.mark?.kind === 'ledger' && landed.mark.item === item) landed.mark = mark;
    }
    return ticFacts.of('defeat', { name: nameWithin(loser) });
  },
});

function defeatOf(roll: RecentRoll, loser: string) {
  return roll.defeats.find(({ who }) => who.id === loser);
}

/** Takes off a defeat that a roll dealt, as when the GM has overruled the roll. */
export const takeOffDefeat = ticCommand({
  type: 'tic.liftDefeat',
  by: 'gm',
  input: () => ({ roll: id, loser: id }),
  guard({ game }, { roll, loser }) {
    const gone = whyNotRecent(game, roll);
    if (gone || defeatOf(rollIn(game, roll), loser)) return gone;
    return refuse('stale', 'That roll has no such defeat to take off.');
  },
  apply({ game }, input, context) {
    const roll = rollIn(game, input.roll);
    const landed = must(defeatOf(roll, input.loser));
    const key = input.loser === loserOf(roll).id ? DEFEAT_TAKEN : WINNER_DEFEATED;
    const fight = input.loser === roll.opponent?.id ? fightToResume(game.tic, roll) : null;
    roll.taken = roll.taken.filter((other) => other !== key);
    roll.defeats = roll.defeats.filter((other) => other !== landed);
    liftDefeat(game, landed, context);
    if (fight) resumeFight(game.tic, fight);
    return ticFacts.of('defeat-lifting', { name: nameWithin(landed.who) });
  },
});
