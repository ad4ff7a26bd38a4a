import type { CommandEnvelope } from '@open-stakes/protocol';
import { must, type RoomView } from '@open-stakes/rules';
import { seededRandom, TestRoom } from '@open-stakes/rules/testing';
import { median } from '../stats.ts';
import { envelopeFor } from './envelope.ts';
import { nextMove, PLAYERS } from './play.ts';

/** Each room plays about as many commands as one does in a default run. */
const LENGTH = { rooms: 20, commands: 300 };

/** The workload played with no server, to give the other contenders loads of the same size. */
export interface Rehearsal {
  /** What the relays pass on. */
  envelopes: CommandEnvelope[];
  /** A player's view of median size: boardgame.io's state. */
  view: RoomView;
}

export function rehearse({ rooms, commands } = LENGTH): Rehearsal {
  const envelopes: CommandEnvelope[] = [];
  const viewsBySize = new Map<number, RoomView>();
  const sizes: number[] = [];

  for (let seed = 0; seed < rooms; seed++) {
    const room = new TestRoom({ seed });
    const random = seededRandom(seed);
    for (const name of PLAYERS) room.player(name);
    for (let played = 0; played < commands; played++) {
      const view = room.view('gm');
      const move = nextMove(view, random);
      envelopes.push(envelopeFor(view, move));
      room.send(must(view.seats[move.seat]).id, move.command);

      const size = JSON.stringify(room.view('player')).length;
      viewsBySize.set(size, room.view('player'));
      sizes.push(size);
    }
  }
  return { envelopes, view: must(viewsBySize.get(median(sizes))) };
}

export function describeWorkload({ envelopes, view }: Rehearsal): string {
  const share = (test: (envelope: CommandEnvelope) => boolean) =>
    `${Math.round((100 * envelopes.filter(test).length) / envelopes.length)}%`;
  const tic = share(({ command }) => command.type.startsWith('tic.'));
  const pips = share(({ command }) => command.type.startsWith('pips.'));
  const rolls = share(({ dice }) => dice !== undefined);
  const bytes = JSON.stringify(view).length.toLocaleString('en');
  return `${tic} TIC and ${pips} pip commands; ${rolls} roll; a player's view is ${bytes} bytes`;
}
