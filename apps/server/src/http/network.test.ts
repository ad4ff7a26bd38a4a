import { syncBuiltinESMExports } from 'node:module';
import os from 'node:os';
import { beforeEach, expect, test, vi } from 'vitest';
import { serve, setTable } from '../../test/support/table.ts';

beforeEach(() => {
  const interfaces = vi.spyOn(os, 'networkInterfaces').mockReturnValue({
    lo: [{ address: '127.0.0.1', family: 'IPv4', internal: true }],
    docker0: [{ address: '172.17.0.1', family: 'IPv4', internal: false }],
    wlan0: [{ address: '192.168.1.20', family: 'IPv4', internal: false }],
  });
  syncBuiltinESMExports();
  return () => {
    interfaces.mockRestore();
    syncBuiltinESMExports();
  };
});

async function addressesOn(host: string) {
  const server = await serve({ host });
  const { room, keys } = await setTable(server.url);
  const ask = async (key, headers = {}) =>
    (await server.call(`api/rooms/${room.id}/addresses`, { key, headers })).json();
  return { port: server.port, keys, ask };
}

test('network addresses are told only to a GM on the same machine, the likeliest first', async () => {
  const { port, keys, ask } = await addressesOn('0.0.0.0');
  expect(await ask(keys.gm)).toEqual({
    addresses: [`http://192.168.1.20:${port}/`, `http://172.17.0.1:${port}/`],
  });
  expect(await ask(keys.gm, { 'X-Forwarded-For': '203.0.113.7' })).toEqual({ addresses: [] });
  for (const key of [keys.ana, keys.player, keys.spectator]) {
    expect(await ask(key)).toMatchObject({ code: 'forbidden' });
  }
});

test('a server that listens on loopback has none', async () => {
  const { keys, ask } = await addressesOn('127.0.0.1');
  expect(await ask(keys.gm)).toEqual({ addresses: [] });
});
