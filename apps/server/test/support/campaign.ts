import { LUCREZIA } from '@open-stakes/rules/testing';
import { onTestFinished } from 'vitest';
import { card, move, stroke, token } from './board.ts';
import { Wire } from './index.ts';
import { roll, say, setTable } from './table.ts';

const PIXEL = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
);

/** A PNG with text after its end, which gives it a size or a marker. */
export function png(tail = ''): Buffer {
  return Buffer.concat([PIXEL, Buffer.from(tail)]);
}

/** A table with the calls that carry files. */
export async function tableWithFiles(server) {
  const table = await setTable(server.url);
  const call = (path, key, init) =>
    server.call(`api/rooms/${table.room.id}${path}`, { key, ...init });
  const post = (path, body, key = table.keys.gm) => call(path, key, { method: 'POST', body });

  async function upload(bytes = png(), key = table.keys.gm) {
    const response = await post('/images', bytes, key);
    if (response.status !== 201) throw new Error(await response.text());
    return (await response.json()).image;
  }

  const text = async (path, key = table.keys.gm) => (await table.get(path, key)).text();
  const json = async (path, key) => JSON.parse(await text(path, key));
  return { ...table, call, post, upload, text, json };
}

/** A room with some of everything. What not everyone may see has SECRET in it. */
export async function campaign(server) {
  const table = await tableWithFiles(server);
  const { gm, ana, bruno, upload } = table;
  const images = {
    scene: await upload(png('SECRET-scene-picture')),
    handout: await upload(png('SECRET-handout-picture')),
    map: await upload(png('a map')),
    portrait: await upload(png('a face'), table.keys.ana),
  };

  const character = await ana.play({ type: 'cast.create', name: 'Zoë 🎲', spread: LUCREZIA });
  await ana.play({ type: 'portrait.set', character, image: images.portrait });
  const prepared = await gm.play({
    type: 'prep.saveScene',
    plan: { game: 'tic', title: 'SECRET-title', readAloud: 'SECRET-text', picture: images.scene },
  });
  await gm.play({ type: 'prep.setChapter', items: [prepared], chapter: 'SECRET-chapter' });
  await gm.play({ type: 'prep.setPlayed', item: prepared, played: true });
  await gm.play({
    type: 'prep.saveNotes',
    item: 'lpage0001',
    title: 'SECRET-page',
    text: 'SECRET-idea',
  });
  const secretBoard = await gm.play({ type: 'board.prepare', preparedScene: prepared });
  await gm.play(token(secretBoard, 'SECRET-token'));
  const board = await gm.play({ type: 'board.open', picture: images.map });
  await gm.play(token(board, 'SECRET-lurker', { hidden: true }));
  for (const mark of [stroke(board), card(board, '<b>Here</b>'), move(board, character, -40)]) {
    await ana.play(mark);
  }
  await gm.play({ type: 'clock.start', name: 'SECRET-clock', segments: 4, secret: true });
  const hidden = { title: 'SECRET-handout', text: 'SECRET-letter', picture: images.handout };
  await gm.play({ type: 'prep.saveHandout', plan: hidden });
  const plan = { title: 'A map of 李雷', picture: images.map };
  const handout = await gm.play({ type: 'prep.saveHandout', plan });
  await gm.play({ type: 'handout.reveal', handout, plan });

  const dangers = [
    { name: 'Guards', limits: 'SECRET-limit' },
    { name: 'SECRET-danger', hidden: true },
  ];
  await gm.play({
    type: 'scene.start',
    plan: { game: 'pips', title: 'The <b>vault</b>', notes: 'SECRET-notes', dangers },
  });
  await gm.play({ type: 'clock.start', name: 'Dawn', segments: 4 });
  await gm.play({ type: 'ledger.add', kind: 'promise', character, text: "O'Neil & Sons" });
  await gm.play({ type: 'tic.call' });
  await gm.play({ type: 'undo', step: gm.view.gm.undo.step });
  await ana.play(roll('2d6'));
  await ana.play(roll('d20'));
  await bruno.play(say('Line one\nline two'));
  await ana.play({ type: 'talk.whisper', to: [bruno.seat], text: 'SECRET-between-players' });
  await ana.play({ type: 'talk.whisper', to: [gm.seat], text: 'SECRET-to-the-GM' });
  await table.settle();
  return { ...table, images, character };
}

export function importInto(server, body, init = {}) {
  return server.call('api/rooms/import', { method: 'POST', body, ...init });
}

/** Imports a file that must be accepted. */
export async function imported(server, body) {
  const response = await importInto(server, body);
  if (response.status !== 201) throw new Error(await response.text());
  const { room: id, links } = await response.json();
  const keys = Object.fromEntries(
    Object.entries(links).map(([name, link]) => [name, new URL(link).hash.slice(1)]),
  );
  const get = (path, key = keys.gm) => server.call(`api/rooms/${id}${path}`, { key });

  async function open(key) {
    const wire = await Wire.open(server.url, id, key);
    onTestFinished(() => wire.close());
    return wire;
  }
  return { id, keys, get, open, text: async (path, key) => (await get(path, key)).text() };
}
