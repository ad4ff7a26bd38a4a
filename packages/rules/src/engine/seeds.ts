import { byId, must } from '../core/lists.ts';
import { headAfter, sameDice } from '../dice/check.ts';
import { DICE_SCHEME, type ChainHead, type DiceRecord, type Receipt } from '../dice/receipts.ts';
import { commitmentOf, type DiceCup } from '../dice/roller.ts';
import { diceShown } from '../table/feed.ts';
import type { RoomState } from '../table/state.ts';
import type { Recording } from './recorder.ts';
import type { Environment } from './transition.ts';

/** Draws a seat's next pending seed, and gives its commitment. */
function drawSeed(seat: string, recording: Recording, environment: Environment): string {
  const seed = environment.newSeed(seat);
  recording.effects.push({ kind: 'seed', seat, seed });
  return commitmentOf(seed);
}

export function startChain(
  seat: string,
  recording: Recording,
  environment: Environment,
): ChainHead {
  return { n: 0, commitment: drawSeed(seat, recording, environment) };
}

function nextLink(
  draft: RoomState,
  seatId: string,
  recording: Recording,
  environment: Environment,
) {
  const { n } = must(byId(draft.table.seats, seatId)).dice;
  const next = drawSeed(seatId, recording, environment);
  return { scheme: DICE_SCHEME, seat: seatId, n, next } as const;
}

function extendChain(draft: RoomState, record: DiceRecord, recording: Recording): void {
  must(byId(draft.table.seats, record.seat)).dice = headAfter(record);
  recording.effects.push({ kind: 'receipt', record });
}

function attachToEntry(receipt: Receipt, recording: Recording): void {
  const rolls = recording.entries.filter(({ entry }) => diceShown(entry.body).length > 0);
  const [roll] = rolls;
  if (!roll && receipt.dice.length === 0) return;

  const shownOpenly = rolls.length === 1 && roll?.audience === 'everyone';
  if (!shownOpenly || !sameDice(diceShown(roll.entry.body), receipt.dice)) {
    throw new Error('One public entry must show all the dice of a command');
  }
  roll.entry.receipt = receipt;
}

/**
 * Reveals the seed that a command used. It does so even if no die turned out to be needed: the
 * server has seen the nonce, and could otherwise foresee the seat's next roll.
 */
export function issueReceipt(
  draft: RoomState,
  seat: string,
  { commitment, seed, nonce }: DiceCup,
  recording: Recording,
  environment: Environment,
): void {
  const { next, ...link } = nextLink(draft, seat, recording, environment);
  const receipt = { ...link, commitment, seed, nonce, dice: recording.dice, next };
  extendChain(draft, receipt, recording);
  attachToEntry(receipt, recording);
}

export function replaceLostSeed(
  draft: RoomState,
  seat: string,
  recording: Recording,
  environment: Environment,
): void {
  const { next, ...link } = nextLink(draft, seat, recording, environment);
  extendChain(draft, { ...link, reseed: true, next }, recording);
}
