// Six people's drags, in a process of their own so that sending them does not delay the timed roll.
import { DRAG_EVERY_MS } from '@open-stakes/client/board';
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import * as z from 'zod/mini';
import { startsWith } from '../drivers/line.ts';
import { lineTo, SNAPSHOT } from '../drivers/stakes-table.ts';

const SIGNALS = '42["message",{"type":"signals"';
const RADIUS = 1000;
/** Each person puts their token down every two seconds, which is a stored command. */
const STEPS_IN_A_DRAG = 2000 / DRAG_EVERY_MS;
const DROP_ID = 0;
const ANSWER = `43${DROP_ID}`;

const { board, spectator, hands } = z
  .object({
    board: z.string(),
    spectator: z.string(),
    hands: z.array(z.object({ link: z.string(), item: z.string() })),
  })
  .parse(JSON.parse(process.env.DRAGGERS ?? ''));

async function connected(link: string) {
  const line = lineTo(link);
  await line.next(SNAPSHOT);
  return line;
}

let dragging = false;
let dragsSeen = 0;

// What one spectator sees shows that the drags were accepted and passed on.
(await connected(spectator)).onFrame = (frame) => {
  if (startsWith(frame, SIGNALS)) dragsSeen += frame.toString().split('"drag"').length - 1;
};

for (const [index, { link, item }] of hands.entries()) {
  const line = await connected(link);
  line.onFrame = (frame) => {
    const failed = startsWith(frame, ANSWER) && !startsWith(frame, `${ANSWER}[{"status":"done"`);
    if (failed) throw new Error(`A token could not be put down: ${frame.toString()}`);
  };
  let steps = Math.round((index * STEPS_IN_A_DRAG) / hands.length);
  setInterval(() => {
    if (!dragging) return;
    const angle = performance.now() / 1000;
    const at = { x: RADIUS * Math.cos(angle), y: RADIUS * Math.sin(angle) };
    if (++steps % STEPS_IN_A_DRAG > 0)
      return line.emit('signal', { type: 'drag', board, item, ...at });
    const command = { type: 'board.move', board, item, ...at };
    line.ask(DROP_ID, 'command', { id: randomUUID(), command });
  }, DRAG_EVERY_MS);
  // People do not move in step.
  await sleep(DRAG_EVERY_MS / hands.length);
}

process.on('message', (order) => {
  dragging = order === 'drag';
  process.send?.(dragsSeen);
});
process.send?.(dragsSeen);
