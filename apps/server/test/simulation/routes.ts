import { ProblemError } from '../../src/problems.ts';
import { isProblem, readerOf } from '../../src/rooms/access.ts';
import { boardRequestFor } from '../../src/rooms/board-reading.ts';
import type { Eavesdropper } from './eavesdropper.ts';
import type { Node } from './node.ts';
import type { World } from './world.ts';

/** The routes that a client calls by itself, without Express. */
async function bodyOf(node: Node, url: URL, key: string): Promise<string> {
  const [id, route, board] = url.pathname.split('/').slice('/api/rooms'.split('/').length);
  const query = Object.fromEntries(url.searchParams);
  const room = await node.rooms.open(id);
  const reader = readerOf(room.state, key);
  if (isProblem(reader)) throw new ProblemError(reader);

  if (route === 'boards') {
    const items = await node.store.wholeBoard(id, boardRequestFor(room, reader, board));
    return `{"items":[${items.join()}]}`;
  }
  if (route === 'receipts') {
    const chain = { seat: query.seat, from: Number(query.from) };
    return (await node.store.receipts(id, { upToSeq: room.seq, chain })).join('\n');
  }
  const page = await room.feedPage(reader, query);
  if (!page) throw new ProblemError({ code: 'not-found', message: 'There is no such entry.' });
  return JSON.stringify(page);
}

/** Not a real `Response`, whose streams would keep a time of their own. */
function response(ok: boolean, body: string) {
  return { ok, text: async () => body, json: async () => JSON.parse(body) };
}

export function fetchFrom(world: World, node: Node, eavesdropper: Eavesdropper, url, { headers }) {
  const key = headers.get('authorization').replace('Bearer ', '');
  return new Promise((resolve, reject) => {
    const fail = () => reject(new TypeError('fetch failed'));

    async function serve() {
      if (!node.alive || world.strikes('failed request', 0.03)) return fail();
      node.onDeath.add(fail);
      const answer = await bodyOf(node, new URL(url), key).then(
        (body) => {
          eavesdropper.fetched(body);
          return response(true, body);
        },
        (error) => response(false, JSON.stringify(node.problemOf(error))),
      );
      node.onDeath.delete(fail);
      world.time.after(world.latency(), () => resolve(answer));
    }
    world.time.after(world.latency(), () => void serve());
  });
}
