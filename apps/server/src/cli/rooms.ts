import type { Command } from 'commander';
import { createLog } from '../log.ts';
import { listRooms, type ListedRoom } from '../storage/list-rooms.ts';
import { addOptions, settingsOf, storeOptions } from './options.ts';

const HEADING = 'ROOM          LAST USED   TITLE AND SEATS';
const UNREADABLE = 'It cannot be read. Run "open-stakes check".';

/** Anyone can name a room, and a terminal obeys control characters. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, '');
}

function lineFor({ id, usedAt, table }: ListedRoom): string {
  const day = new Date(usedAt).toISOString().slice(0, 'yyyy-mm-dd'.length);
  const names = table?.seats.map(({ name }) => name).join(', ');
  return `${id}  ${day}  ${table ? printable(`${table.title} (${names})`) : UNREADABLE}`;
}

export function addRoomsCommand(program: Command): void {
  const command = program
    .command('rooms')
    .description('list the rooms, even while the server runs');
  addOptions(command, storeOptions()).action(async () => {
    const lines = (await listRooms(settingsOf(command), createLog())).map(lineFor);
    console.log(lines.length === 0 ? 'There are no rooms.' : [HEADING, ...lines].join('\n'));
  });
}
