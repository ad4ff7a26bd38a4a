import type { Socket } from 'socket.io';

type Line = Socket['conn'];

const held: Line[] = [];

function release(): void {
  for (const { transport, request } of held.splice(0)) {
    request.socket.cork();
    transport.writable = true;
    transport.emit('ready');
    request.socket.uncork();
  }
}

/**
 * Keeps a WebSocket's packets in Engine.IO's buffer until all the rooms of a commit have published.
 * An update and its answer then share one system call, and no such call slows the work in between.
 */
export function gatherWrites(line: Line): void {
  const { transport } = line;
  // After an upgrade, the line's request is still the one that it began polling with.
  if (transport.name !== 'websocket' || line.upgraded || !transport.writable) return;
  transport.writable = false;
  if (held.length === 0) process.nextTick(release);
  held.push(line);
}
