import { connect } from '@open-stakes/client';
import { watchBoard, type BoardState, type BoardWatch } from '@open-stakes/client/board';
import { onTestFinished } from 'vitest';
import type { Wire } from './wire.ts';

export const token = (board: string, name: string, more = {}) => ({
  ...{ type: 'board.addToken', board, role: 'npc', name, x: 0, y: 0 },
  ...more,
});
export const stroke = (board: string, points = [0, 0, 10, 10]) => ({
  type: 'board.draw',
  board,
  points,
});
export const card = (board: string, text: string) => ({
  type: 'board.addCard',
  board,
  text,
  x: 0,
  y: 0,
});
export const move = (board: string, item: string, x: number, y = 0) => ({
  type: 'board.move',
  board,
  item,
  x,
  y,
});

/** Gives the reason for a refusal, or null. */
export function signal(wire: Wire, sent: unknown) {
  return wire.socket.emitWithAck('signal', sent);
}

export function signalsTo(wire: Wire) {
  return wire.ofType('signals').flatMap(({ signals }) => signals);
}

export function until(watch: BoardWatch, test: (state: BoardState) => unknown): Promise<void> {
  return new Promise((resolve) => {
    const check = () => test(watch.state) && (stop(), resolve());
    const stop = watch.subscribe(check);
    check();
  });
}

/** A real client that has fetched a board and follows it. */
export async function watching(url: string, room: string, key: string, board: string) {
  const client = connect(`${url}r/${room}#${key}`);
  const watch = watchBoard(client, board);
  onTestFinished(() => {
    watch.close();
    client.close();
  });
  await until(watch, ({ status }) => status === 'ready');
  return { client, watch };
}
