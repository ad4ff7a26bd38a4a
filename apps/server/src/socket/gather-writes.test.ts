import { once } from 'node:events';
import { createServer } from 'node:http';
import { Server } from 'socket.io';
import { io as connect } from 'socket.io-client';
import { expect, onTestFinished, test } from 'vitest';
import { gatherWrites } from './gather-writes.ts';

async function connectedPair() {
  const http = createServer().listen(0, '127.0.0.1');
  const server = new Server(http);
  await once(http, 'listening');
  const client = connect(`http://127.0.0.1:${http.address().port}`, { transports: ['websocket'] });
  onTestFinished(() => client.close() && server.close());
  const [socket] = await once(server, 'connection');
  client.on('ping', (answer) => answer());
  await socket.emitWithAck('ping');
  return { socket, client };
}

test('the packets of one tick leave together and in order', async () => {
  const { socket, client } = await connectedPair();
  const batches = [];
  const heard = [];
  socket.conn.on('flush', (packets) => batches.push(packets.length));
  client.on('word', (word) => heard.push(word));

  gatherWrites(socket.conn);
  socket.emit('word', 'first');
  socket.emit('word', 'second');
  await socket.emitWithAck('ping');
  await socket.emitWithAck('ping');
  expect(heard).toEqual(['first', 'second']);
  expect(batches).toEqual([3, 1]);
});

test('a socket that is closed in the same tick still gets what was held', async () => {
  const { socket, client } = await connectedPair();
  const heard = [];
  client.on('word', (word) => heard.push(word));

  gatherWrites(socket.conn);
  socket.emit('word', 'last');
  socket.disconnect(true);
  await once(client, 'disconnect');
  expect(heard).toEqual(['last']);
});
