import type { ServerMessage } from '@open-stakes/protocol';
import type { Clock, Connection, Send } from './ports.ts';

export type Delivery = (connections: Iterable<Connection>, message: ServerMessage) => void;

/** Few enough that a player's command never waits long behind a slice. */
export const SLICE_SIZE = 32;
export const LONGEST_BACKLOG = 100;

export function deliverAtOnce(send: Send): Delivery {
  return ([...connections], message) => {
    send(connections, message);
    if (message.type === 'closed') for (const connection of connections) connection.close();
  };
}

interface Parcel {
  message: ServerMessage;
  waiting: Connection[];
}

/** Delivers in order, a slice for each turn of the event loop, so a crowd never slows the table. */
export function deliverInSlices(deliver: Delivery, clock: Clock): Delivery {
  let parcels: Parcel[] = [];
  let scheduled = false;

  function sendSlice(): void {
    let allowance = SLICE_SIZE;
    while (parcels[0] && allowance > 0) {
      const { message, waiting } = parcels[0];
      const slice = waiting.splice(-allowance);
      if (waiting.length === 0) parcels.shift();
      // Each snapshot is encoded by itself, and can be large.
      allowance -= message.type === 'snapshot' ? SLICE_SIZE : slice.length;
      deliver(slice, message);
    }
    scheduled = parcels.length > 0;
    if (scheduled) clock.after(0, sendSlice);
  }

  /** Whoever misses these sees a gap at the next update, and asks for a snapshot. */
  function shedBacklog(): void {
    const others = parcels.filter(({ message }) => message.type !== 'update');
    if (parcels.length - others.length >= LONGEST_BACKLOG) parcels = others;
  }

  return (connections, message) => {
    if (message.type === 'update' && parcels.length >= LONGEST_BACKLOG) shedBacklog();
    parcels.push({ message, waiting: [...connections] });
    if (!scheduled) clock.after(0, sendSlice);
    scheduled = true;
  };
}
