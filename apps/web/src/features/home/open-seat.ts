import { roomAddress } from '../../routes.ts';
import { chooseSeat } from '../joining/seat-keys.ts';

/** Goes to a seat without its key ever showing in the address bar or the history. */
export function openSeat({ room, key }: { room: string; key: string }): void {
  chooseSeat(room, key);
  location.assign(roomAddress(room));
}
