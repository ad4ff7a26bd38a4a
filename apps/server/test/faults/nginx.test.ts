import { expect, test } from 'vitest';
import { Crowd } from '../support/crowd.ts';
import { apiAt, freePort, onPostgres, Wire } from '../support/index.ts';
import { hasNginx, startNginx } from '../support/nginx.ts';
import { serve, UNHURRIED } from '../support/table.ts';

const PROXIES = [
  { name: 'at the root', subPath: '/', blockWebSocket: false },
  { name: 'under a sub-path', subPath: '/games/stakes/', blockWebSocket: false },
  { name: 'with WebSocket blocked', subPath: '/stakes/', blockWebSocket: true },
];

onPostgres((postgres) => {
  test.skipIf(!hasNginx).each(PROXIES)(
    'behind nginx $name, a room keeps to one node and moves when that node stops',
    async ({ subPath, blockWebSocket }) => {
      const port = await freePort();
      const url = `http://127.0.0.1:${port}${subPath}`;
      const settings = {
        databaseUrl: await postgres().newDatabase(),
        publicUrl: subPath === '/' ? null : url,
        trustProxy: 1,
        metrics: true,
        limits: UNHURRIED,
      };
      const nodes = [await serve(settings), await serve(settings)];
      await startNginx(port, [nodes[0].port, nodes[1].port], blockWebSocket);
      const api = apiAt(url);

      const room = await api.createRoom();
      expect(room.links.gm).toBe(`${url}r/${room.id}#${room.keys.gm}`);
      expect((await api.call('metrics')).status).toBe(404);
      const direct = await Wire.open(url, room.id, room.keys.gm).catch(() => null);
      direct?.close();
      expect(direct === null).toBe(blockWebSocket);

      const crowd = new Crowd(room);
      await crowd.seat(api);
      await crowd.seat(api);
      await crowd.progress(6);
      const hosts = nodes.filter(({ rooms }) => rooms.loadedIds.includes(room.id));
      expect(hosts).toHaveLength(1);
      await hosts[0].stop();
      await crowd.progress(6);
      await crowd.verify(api);
    },
  );
});
