import type { Server, Socket } from 'socket.io';
import type { Connection, Send } from '../rooms/ports.ts';

export function connectionOf(socket: Socket): Connection {
  return {
    id: socket.id,
    close: () => socket.disconnect(true),
    drop: () => socket.conn.close(),
  };
}

/** Socket.IO encodes and frames a broadcast once, however many sockets it names. */
export function sendThrough(io: Server): Send {
  return (connections, message) => {
    // A broadcast that names no socket would go to every one.
    if (connections.length > 0) io.to(connections.map(({ id }) => id)).emit('message', message);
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
