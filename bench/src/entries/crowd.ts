// The spectators, in a process of their own so that their reading does not delay the players'.
import { Line, startsWith } from '../drivers/line.ts';
import { lineTo, SNAPSHOT, UPDATE } from '../drivers/stakes-table.ts';
import { openMany } from '../drivers/table.ts';
import { now } from '../stats.ts';

const { SPECTATORS, SPECTATOR_LINK, RELAY_URL = '' } = process.env;
const size = Number(SPECTATORS);
const result = SPECTATOR_LINK ? UPDATE : '42["message"';
let heard = 0;

function hear(frame: Buffer): void {
  if (startsWith(frame, result) && ++heard % size === 0) process.send?.(now());
}

await openMany(size, async () => {
  const line = SPECTATOR_LINK ? lineTo(SPECTATOR_LINK) : new Line({ url: RELAY_URL, room: '0' });
  await (SPECTATOR_LINK ? line.next(SNAPSHOT) : line.connected);
  line.onFrame = hear;
});
process.send?.('seated');
