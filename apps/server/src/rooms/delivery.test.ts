import { expect, test } from 'vitest';
import { deliverAtOnce, deliverInSlices, LONGEST_BACKLOG, SLICE_SIZE } from './delivery.ts';

function crowdOf(size: number) {
  const turns: (() => void)[] = [];
  const send = (connections, message) => connections.forEach(({ got }) => got.push(message));
  const deliver = deliverInSlices(deliverAtOnce(send), {
    now: () => 0,
    after: (_ms, work) => turns.push(work),
  });
  const crowd = Array.from({ length: size }, () => {
    const got = [];
    return { got, close: () => got.push('close') };
  });
  const turn = () => turns.shift()?.();
  function finish() {
    while (turns.length > 0) turn();
  }
  return { deliver, crowd, turn, finish };
}

const update = (n: number) => ({ type: 'update', n });

test('a crowd is served a slice at a time, and each of them in order', () => {
  const { deliver, crowd, turn, finish } = crowdOf(SLICE_SIZE * 3 + 1);
  const sent = () => crowd.flatMap(({ got }) => got).length;
  deliver(crowd, update(1));
  deliver(crowd, { type: 'closed' });
  expect(sent()).toBe(0);
  turn();
  expect(sent()).toBe(SLICE_SIZE);
  finish();
  for (const { got } of crowd) expect(got).toEqual([update(1), { type: 'closed' }, 'close']);
});

test('a crowd that falls far behind misses updates, but never a snapshot or the latest', () => {
  const { deliver, crowd, finish } = crowdOf(2);
  deliver(crowd, { type: 'snapshot' });
  for (let n = 1; n <= LONGEST_BACKLOG + 1; n++) deliver(crowd, update(n));
  finish();
  expect(crowd[0].got).toEqual([{ type: 'snapshot' }, update(LONGEST_BACKLOG + 1)]);
});

test('a crowd that arrives together is sent one snapshot in each turn', () => {
  const { deliver, crowd, turn } = crowdOf(3);
  for (const spectator of crowd) deliver([spectator], { type: 'snapshot' });
  turn();
  expect(crowd.map(({ got }) => got.length)).toEqual([1, 0, 0]);
});
