import {
  ACTION_MARKS,
  knownDangers,
  LEDGER_KINDS,
  type Actor,
  type Command,
  type RoomView,
} from '../index.ts';
import { pick, type Random } from './random.ts';

/** Moves on the ledger and on the dangers' tracks. They are rare, so that scenes run their course. */
export function debtCandidates(view: RoomView, actor: Actor, random: Random): Command[] {
  const { ledger, tic, pips } = view.game;
  const npc = pick([null, ...tic.npcs], random)?.id ?? null;
  const item = pick([null, ...ledger], random)?.id;
  const called = ledger.find(({ calledIn }) => calledIn)?.id;
  const danger = pick([null, ...knownDangers(view)], random)?.id;
  const turn = pips.scene?.round?.turns.find(({ counters }) => counters)?.id;
  const kind = pick(LEDGER_KINDS, random);

  const moves: Command[] = [
    { type: 'ledger.add', kind: 'promise', character: actor.character, text: 'To return', npc },
  ];
  if (item) {
    moves.push(
      { type: 'ledger.edit', item, text: pick(['By dawn', 'A life for a life'], random), npc },
      { type: 'ledger.edit', item, kind },
      { type: 'ledger.callIn', item },
    );
  }
  if (called) {
    moves.push({ type: random() < 0.5 ? 'ledger.leaveStanding' : 'ledger.settle', item: called });
  }
  if (danger) moves.push({ type: 'pips.setProgress', danger, segments: pick([0, 1, 4], random) });
  if (turn) moves.push({ type: 'pips.markAction', turn, mark: pick(ACTION_MARKS, random) });
  return moves.filter(() => random() < 0.05);
}
