import Libsql from 'libsql';
import { createServer } from 'node:http';
import { Server } from 'socket.io';
import { addressOf } from './listen.ts';

/** Calls `kept` once the message is as safe as this relay makes it. */
type Keep = (room: string, message: unknown, kept: () => void) => void;

/** Appends all the messages of one turn of the event loop in one flushed transaction. */
function appendTo(file: string): Keep {
  const database = new Libsql(file);
  database.exec(`
    pragma journal_mode = wal;
    pragma synchronous = full;
    create table log (room text not null, message text not null);
  `);
  const insert = database.prepare('insert into log values (?, ?)');
  const waiting: { row: string[]; kept: () => void }[] = [];

  function commit(): void {
    const group = waiting.splice(0);
    database.exec('begin');
    for (const { row } of group) insert.run(row);
    database.exec('commit');
    for (const { kept } of group) kept();
  }

  return (room, message, kept) => {
    if (waiting.length === 0) setImmediate(commit);
    waiting.push({ row: [room, JSON.stringify(message)], kept });
  };
}

/** The floor: passes each command on to its room, with no rules and no state. */
export async function serveRelay(databaseFile?: string): Promise<{ url: string; io: Server }> {
  const keep: Keep = databaseFile ? appendTo(databaseFile) : (_room, _message, kept) => kept();
  const http = createServer();
  const io = new Server(http, { serveClient: false });
  io.on('connection', (socket) => {
    const room = String(socket.handshake.query.room);
    void socket.join(room);
    socket.on('command', (message: unknown) => {
      keep(room, message, () => io.to(room).emit('message', message));
    });
  });
  return { url: await addressOf(http.listen(0, '127.0.0.1')), io };
}
