import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { imported, tableWithFiles } from '../../test/support/campaign.ts';
import { onEachStore } from '../../test/support/index.ts';
import { problemOf, say, serve, setTable, UNHURRIED } from '../../test/support/table.ts';

const textsIn = ({ entries }) => entries.map(({ body }) => body.text);

async function found(table, q, key?) {
  return textsIn(await table.json(`/search?q=${encodeURIComponent(q)}`, key));
}

/** A room whose feed is these lines of narration, made quickly by importing them. */
async function roomSaying(server, texts: string[]) {
  const table = await tableWithFiles(server);
  await table.gm.play({ type: 'talk.narrate', text: 'A pattern' });
  const file = await table.json('/export');
  const { entry } = file.feed.at(-1);
  file.feed = texts.map((text, index) => ({
    audience: index % 3 === 0 ? 'seated' : 'everyone',
    entry: { ...entry, id: `eimported${index}`, body: { ...entry.body, text } },
  }));
  const copy = await imported(server, JSON.stringify(file));
  return { ...copy, json: async (path) => JSON.parse(await copy.text(path)) };
}

onEachStore((newStore) => {
  test('a search gives the opening of a renamed scene under its last name', async () => {
    const table = await tableWithFiles(await serve({ ...(await newStore()), limits: UNHURRIED }));
    const plan = { game: 'tic', title: 'The quay', readAloud: 'Gulls wheel.' };
    await table.gm.play({ type: 'scene.start', plan });
    await table.gm.play({ type: 'scene.end', scene: table.gm.view.game.scene.id });
    const foundBy = async (q) => (await table.json(`/search?q=${q}`)).entries;
    const [ending] = await foundBy('quay');
    await table.gm.play({ type: 'scene.name', entry: ending.id, title: 'The ambush' });
    expect(await foundBy('gulls')).toMatchObject([{ body: { title: 'The ambush' } }]);
    expect(await foundBy('quay')).toEqual([]);
  });

  test('a search finds just the text that was typed, in any case and script', async () => {
    const table = await tableWithFiles(await serve({ ...(await newStore()), limits: UNHURRIED }));
    const lines = {
      '%': 'A 50% share',
      _: 'The snake_case file',
      '"NO"': 'She said "no"',
      "o'neil": "O'Neil waits",
      '\\': 'Left \\ right',
      '!': 'Run!',
      '[É]?': 'Marked [é]? twice',
      'É*': 'An é* note',
      тАВЕРНА: 'Таверна горит',
      ΟΔΟΣ: 'Η οδος',
      'zoe\u0308': 'ZOË sings',
      李雷: '李雷来了',
      שלום: 'He says שלום לך',
      '🎲': 'Lucky 🎲',
      'doge LETTER': 'The letter to the **Doge**',
      body: 'A body in the canal',
      'Voss’s': "He opens **Voss**'s ledger",
      "mother's": 'His mother’s ring',
      'Mary,': 'The *Mary*, a sloop',
      東京駅: '**東京**駅で会おう',
      '1*2': 'Only 1\\*2',
      istanbul: 'İstanbul at dawn',
      HAUPTSTRASSE: 'Die Hauptstraße',
    };
    for (const text of Object.values(lines)) await table.ana.play(say(text));
    for (const [query, text] of Object.entries(lines)) {
      expect(await found(table, query), query).toEqual([text]);
    }
    for (const query of ['a_share', '5%e', 'talk.message', '\0']) {
      expect(await found(table, query), query).toEqual([]);
    }
  });

  test('a room from release 1 is searched by its outcomes too, and has its Previously on', async () => {
    const file = gunzipSync(
      readFileSync(new URL('../../test/released/v1/room.json.gz', import.meta.url)),
    );
    const room = await imported(await serve(await newStore()), file);
    const rolls = JSON.parse(String(file)).feed.map(({ entry }) => entry);
    const ties = rolls.filter(
      ({ body, mark }) => body.kind === 'tic.roll' && body.outcome === 'cost' && !mark,
    );
    expect(ties.length).toBeGreaterThan(0);
    const { entries } = JSON.parse(await room.text('/search?q=Success+with+cost'));
    expect(entries).toEqual(ties.reverse());
    expect(JSON.parse(await room.text('/previously')).moments.length).toBeGreaterThan(0);
  });

  test('the words that the table tells are found as well as those that people typed', async () => {
    const table = await tableWithFiles(await serve(await newStore()));
    await table.gm.play({ type: 'tic.endSession', session: 1 });
    const { entries } = await table.json('/search?q=session+ends');
    expect(entries.map(({ body }) => body.kind)).toEqual(['tic.session-ended']);
  });

  test('it finds a whisper only for its hearers, and nothing that was reworded or taken back', async () => {
    const table = await tableWithFiles(await serve(await newStore()));
    const { gm, ana, bruno, keys } = table;
    await ana.play({ type: 'talk.whisper', to: [bruno.seat], text: 'A whispered dagger' });
    const [edited, removed] = [await ana.play(say('A dagger')), await ana.play(say('A dagger'))];
    await ana.play({ type: 'talk.edit', entry: edited, text: 'A spoon' });
    await ana.play({ type: 'talk.remove', entry: removed });
    await gm.play({ type: 'ledger.add', text: 'A dagger' });
    await gm.play({ type: 'undo', step: gm.view.gm.undo.step });

    expect(await found(table, 'dagger', keys.bruno)).toEqual(['A whispered dagger']);
    for (const key of [keys.gm, keys.spectator])
      expect(await found(table, 'dagger', key)).toEqual([]);
    expect(await found(table, 'spoon', keys.spectator)).toEqual(['A spoon']);
  });

  test('a long feed is searched and read in pages, with nothing missed or told twice', async () => {
    const texts = Array.from({ length: 4500 }, (_, line) => `Line ${line} of ${line % 3}x`);
    // The edges of the slices fall among these.
    const isRare = (line) => line === 0 || (line > 1440 && line < 1560);
    const room = await roomSaying(
      await serve(await newStore()),
      texts.map((text, line) => (isRare(line) ? `${text} rare` : text)),
    );

    const hits = [];
    for (let more = true; more;) {
      const page = await room.json(
        `/search?q=rare${hits.length > 0 ? `&before=${hits.at(-1).id}` : ''}`,
      );
      hits.push(...page.entries);
      more = page.more;
    }
    const rare = texts.filter((_text, line) => isRare(line)).map((text) => `${text} rare`);
    expect(textsIn({ entries: hits })).toEqual(rare.reverse());

    const first = await room.json('/chronicle?session=1');
    expect(first).toMatchObject({ earlier: false, later: true, entries: { length: 400 } });
    expect(textsIn(await room.json('/chronicle?after=eimported399'))).toEqual(
      texts.slice(400, 800),
    );
    expect(textsIn(await room.json('/chronicle?before=eimported800'))).toEqual(
      texts.slice(400, 800),
    );
    const around = await room.json('/chronicle?at=eimported4400');
    expect(around).toMatchObject({ earlier: true, later: false });
    expect(textsIn(around)).toEqual(texts.slice(4340));
  });

  test('stars and the name of a scene come through an export, into Previously on', async () => {
    const server = await serve(await newStore());
    const table = await tableWithFiles(server);
    const { gm, ana } = table;
    const picture = await table.upload();
    const scene = await gm.play({ type: 'scene.start', plan: { game: 'tic', picture } });
    const entry = await gm.play({ type: 'talk.narrate', text: 'The bridge falls.' });
    await ana.play({ type: 'feed.star', entry });
    await gm.play({ type: 'scene.end', scene, title: 'The bridge' });
    await gm.play({ type: 'tic.endSession', session: 1 });

    const copy = await imported(server, await table.text('/export'));
    expect(JSON.parse(await copy.text('/previously')).moments).toMatchObject([
      { title: 'The bridge', picture, entry: { id: entry, stars: [{ name: 'Ana' }] } },
    ]);
    expect(textsIn(JSON.parse(await copy.text('/search?starred=true')))).toEqual([
      'The bridge falls.',
    ]);
    expect(JSON.parse(await copy.text('/chronicle?session=1')).titles).toEqual({
      [scene]: 'The bridge',
    });
    expect(await copy.text('/recap')).toContain('### The bridge\n\nThe bridge falls.');
  });
});

test('a search or a page that cannot be given says why', async () => {
  const { get, keys, ana, bruno } = await setTable((await serve()).url);
  const whisper = await ana.play({ type: 'talk.whisper', to: [bruno.seat], text: 'Psst' });
  const answers = {
    '/search?q=%20': 'Give a word to search for.',
    [`/search?q=${'a'.repeat(101)}`]: 'A search can have at most 100 characters.',
    '/chronicle?session=2': 'Game session 2 has not been played.',
    [`/chronicle?at=${whisper}`]: 'There is no such entry in the feed.',
    '/chronicle?at=enothinghere': 'There is no such entry in the feed.',
  };
  for (const [path, message] of Object.entries(answers)) {
    expect(await problemOf(get(path, keys.gm))).toMatchObject({ message });
  }
});
