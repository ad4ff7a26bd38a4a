import type { ServerMessage } from '@open-stakes/protocol';
import type { Socket } from 'socket.io';
import type { Connection } from '../rooms/ports.ts';
import { gatherWrites } from './gather-writes.ts';
import { textFrame } from './text-frame.ts';

const ENGINE_MESSAGE = '4';
const EVENT_PACKET = '2';

interface Encoded {
  message: ServerMessage;
  packet: string;
  /** Engine.IO writes this frame as it is to a WebSocket, as it does for Socket.IO's broadcasts. */
  options: { compress: boolean; wsPreEncodedFrame: Buffer[] };
}

let latest: Encoded | null = null;

/** What `socket.emit('message', …)` writes, but made once for a whole audience. */
function encode(message: ServerMessage): Encoded {
  if (latest?.message === message) return latest;
  const packet = EVENT_PACKET + JSON.stringify(['message', message]);
  const options = { compress: true, wsPreEncodedFrame: [textFrame(ENGINE_MESSAGE + packet)] };
  latest = { message, packet, options };
  return latest;
}

export function connectionOf(socket: Socket, { seated }: { seated: boolean }): Connection {
  return {
    send(message) {
      if (!socket.connected) return;
      const { packet, options } = encode(message);
      // A spectator is sent no answers, and is already written to in slices.
      if (seated) gatherWrites(socket.conn);
      socket.conn.write(packet, options);
    },
    close: () => socket.disconnect(true),
    drop: () => socket.conn.close(),
  };
}

/** Socket.IO would buffer without limit for a reader that has stalled. */
export function dropWhenSlow({ conn }: Socket, backlogBytes: number, onDrop: () => void): void {
  let backlog = 0;
  // One large snapshot is no sign of a slow reader.
  let largest = 0;

  conn.on('drain', () => {
    backlog = 0;
    largest = 0;
  });
  conn.on('packetCreate', function count({ data }: { data?: unknown }) {
    const size = typeof data === 'string' ? data.length : 0;
    backlog += size;
    largest = Math.max(largest, size);
    if (backlog - largest <= backlogBytes) return;
    conn.off('packetCreate', count);
    onDrop();
    // Not in the middle of the write that this event announces.
    queueMicrotask(() => conn.close(true));
  });
}
