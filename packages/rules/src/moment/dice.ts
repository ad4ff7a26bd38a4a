// The dice of a moment, as every screen shows them: after any resizing and any ruling.
import { creditGm } from '../core/actor.ts';
import { mentionOf, nameOf, type Mention } from '../core/cast.ts';
import { byId } from '../core/lists.ts';
import { DIE_SIZES, type RolledDie } from '../dice/sizes.ts';
import { standingStakes } from '../games/crossover/stage.ts';
import { intentOfAttempt, membersOf } from '../games/tic/calls/attempts.ts';
import {
  awaitedResister,
  isTooSoonToResist,
  opponentOf,
  presentStakesOf,
} from '../games/tic/calls/call.ts';
import { prospectOfAttempt, type Prospect } from '../games/tic/calls/prospect.ts';
import type { Attempt, Call, Proposal } from '../games/tic/calls/state.ts';
import { clashOrder, undeclared } from '../games/tic/calls/turn.ts';
import type { Choice } from '../games/tic/choices.ts';
import { outcomeByDice, rollAsRuled, rulingsByRoll } from '../games/tic/rolls/ruled.ts';
import type { RollReport } from '../games/tic/rolls/state.ts';
import { tellComparison, tellSetting, tellStep } from '../games/tic/rolls/words.ts';
import { dieToRoll } from '../games/tic/sheets/dice.ts';
import { DEFAULT_STAKES, type StakesDice } from '../games/tic/stakes.ts';
import { diceShown, tellingOf, type EntryBody, type FeedEntry } from '../table/feed.ts';
import { purposeOf } from '../table/purpose.ts';
import type { PublicGame } from '../table/state.ts';

export interface StakesShown extends StakesDice {
  /** One for each size, or none until they are rolled. */
  dice: readonly RolledDie[];
  closed: Choice[];
  healing: boolean;
  /** Another player's Choice has yet to decide the size. */
  resisted: boolean;
  /** That Choice, once it is made. */
  resistedWith?: Choice;
}

export interface Declaration {
  attempt: Attempt;
  /** The first to declare, and then those who help. */
  party: Mention[];
  intent: string;
  prospect: Prospect;
}

export interface ProposalShown extends Proposal {
  name: string;
}

/** Who faces whom when Stakes are rolled, and over what. */
export interface Sides {
  /** Empty when the call is open to anyone. */
  called: Mention[];
  opponent: Mention | null;
  reason: string;
}

export interface CallShown {
  call: Call;
  /** The next move is that of the player character who resists. */
  awaitsResistance: boolean;
  sides: Sides;
  /** Those called who have yet to declare. */
  awaited: string[];
  stakes: StakesShown;
  /** In a clash they stand in the order that they will roll. */
  declarations: Declaration[];
}

export interface RollShown {
  /** The id of the roll's entry. */
  id: string;
  /** The true faces, with the outcome and the help that stand. */
  report: RollReport;
  /** The die that it was rolled against. */
  stakes: StakesShown;
  /** What it was for, and what came of it. Either can be empty. */
  intent: string;
  result: string;
  /** Who rolled, and the GM who played them, if one did. */
  roller: string;
  /** The sentences that say why it came out so, and what followed. */
  explanation: string[];
}

/** An entry that threw dice of any kind, or that ruled on a roll. */
export interface Throw {
  entry: FeedEntry;
  tumbling: boolean;
  /** The TIC roll that it made or ruled on. */
  roll: RollShown | null;
  /** The Stakes that it rolled. */
  stakes: StakesShown | null;
}

const PLAIN_TERMS = { closed: [], healing: false, resisted: false };

export function standingStakesShown(game: PublicGame): StakesShown {
  const { choiceStakes } = game.tic;
  return { ...PLAIN_TERMS, stakes: standingStakes(game), choiceStakes, dice: [] };
}

function resistanceIn(body: EntryBody | undefined): Pick<StakesShown, 'resistedWith'> {
  return body?.kind === 'tic.resisted' ? { resistedWith: body.choice } : {};
}

export function callShown(game: PublicGame, call: Call, entries: readonly FeedEntry[]): CallShown {
  const { results, ...sizes } = presentStakesOf(call);
  const { closed, healing } = call;
  const resisted = awaitedResister(game, call) !== undefined;
  if (resisted) sizes.choiceStakes = {};
  const named = (ids: string[]) =>
    ids.flatMap((id) => byId(game.characters, id) ?? []).map((each) => mentionOf(each));
  const clashing = call.kind === 'all' && call.attempts.length > 1;
  const declarations = (clashing ? clashOrder(game, call) : call.attempts).map((attempt) => ({
    attempt,
    party: named(membersOf(attempt)),
    intent: intentOfAttempt(game, attempt),
    prospect: prospectOfAttempt(game, call, attempt),
  }));
  return {
    call,
    awaitsResistance: resisted && !isTooSoonToResist(game, call),
    sides: {
      called: named(call.characters),
      opponent: opponentOf(game, call),
      reason: call.reason,
    },
    awaited: named(undeclared(call)).map(({ name }) => name),
    stakes: {
      ...sizes,
      dice: results,
      closed,
      healing,
      resisted,
      ...resistanceIn(byId(entries, call.entry)?.body),
    },
    declarations,
  };
}

export function proposalsShown({ tic, characters }: PublicGame): ProposalShown[] {
  return tic.proposals.map((each) => ({
    ...each,
    name: byId(characters, each.character)?.name ?? '',
  }));
}

export function sidesOf(body: EntryBody): Sides {
  if (body.kind === 'tic.stakes') {
    return { called: body.called, opponent: body.opponent, reason: body.reason };
  }
  const called = body.kind === 'tic.chaos-resized' ? [body.who] : [];
  return { called, opponent: body.kind === 'tic.resisted' ? body.who : null, reason: '' };
}

function singleStakes(die: RolledDie): StakesShown {
  const stakes = DIE_SIZES.find((size) => size === die.sides) ?? DEFAULT_STAKES;
  return { ...PLAIN_TERMS, stakes, choiceStakes: {}, dice: [die] };
}

function stakesRolledBy(body: EntryBody): StakesShown | null {
  if (body.kind === 'tic.stakes') {
    const { stakes, choiceStakes, dice, closed, healing } = body;
    return { stakes, choiceStakes, dice, closed, healing, resisted: false };
  }
  if (body.kind !== 'tic.resisted' && body.kind !== 'tic.chaos-resized') return null;
  const [die] = body.dice;
  return die ? { ...singleStakes(die), ...resistanceIn(body) } : null;
}

/** An injury that follows a roll leaves a smaller die to repeat than the roll announced. */
export function withPresentRepeat(game: PublicGame, report: RollReport): RollReport {
  const owner = byId(game.characters, report.owner.id);
  if (!owner) return report;
  const next = dieToRoll(owner.sheet, report.choice, report.heals !== null);
  const steps = report.steps.map((step) =>
    step.kind === 'repetition' && next < step.next ? { ...step, next } : step,
  );
  return { ...report, steps };
}

/** `entries` say who rolled, what for, and who ruled. A screen may no longer hold them. */
export function rollShown(
  id: string,
  report: RollReport,
  entries: readonly FeedEntry[],
): RollShown {
  const rolled = byId(entries, id);
  const ruling = entries.findLast(
    ({ body, mark }) => body.kind === 'tic.overruled' && body.roll === id && !mark,
  );
  const reason =
    report.outcome === outcomeByDice(report)
      ? tellComparison(report)
      : `By ${creditGm(ruling?.by ?? null).object}’s ruling.`;
  const steps = report.steps.map((step) => tellStep(step, report));
  const purpose = rolled && purposeOf(rolled.body);
  return {
    id,
    report,
    stakes: { ...singleStakes(report.against), healing: report.heals !== null },
    intent: purpose?.intent ?? '',
    result: purpose?.result ?? '',
    roller: rolled ? tellingOf(rolled).nameOf(report.who) : nameOf(report.who),
    explanation: [reason, ...tellSetting(report), ...steps],
  };
}

/** The id of the roll that an entry made or ruled on. */
function rollIdOf({ id, body }: FeedEntry): string | undefined {
  if (body.kind === 'tic.overruled' || body.kind === 'tic.reversed') return body.roll;
  return body.kind === 'tic.roll' ? id : undefined;
}

export function isThrow(entry: FeedEntry): boolean {
  return diceShown(entry.body).length > 0 || rollIdOf(entry) !== undefined;
}

export function throwOf(entry: FeedEntry, entries: readonly FeedEntry[], tumbling: boolean): Throw {
  const thrown = { entry, tumbling, roll: null, stakes: stakesRolledBy(entry.body) };
  const rolled = byId(entries, rollIdOf(entry));
  if (rolled?.body.kind !== 'tic.roll') return thrown;
  const report = rollAsRuled(rolled.body, rulingsByRoll(entries).get(rolled.id));
  return { ...thrown, roll: rollShown(rolled.id, report, entries) };
}
