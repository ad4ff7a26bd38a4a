import { parseLink } from '../../packages/protocol/src/index.ts';
import { STARTER_CAST, type Command, type RolledDie } from '../../packages/rules/src/index.ts';
import type { Bot } from './bot.ts';
import { direct } from './host.ts';
import { face, scenery, type Light } from './paint.ts';
import { d } from './seeds.ts';
import type { Device, Table } from './table.ts';

export const SIZES = {
  'small phone': { width: 320, height: 568 },
  phone: { width: 360, height: 640 },
  'phone with its keyboard up': { width: 360, height: 340 },
  'phone on its side': { width: 640, height: 340 },
  laptop: { width: 1366, height: 768 },
  'full HD': { width: 1920, height: 1080 },
};

const NAMES = [
  'Lucrezia della Rosa di Villanova',
  'Brother Matteo the Unrepentant',
  'Captain Orsola Morosini',
  'Zanni',
  'Bartolomeo Quattrocchi',
  'Oru of the Salt Marshes',
];
const NPCS = ['Cardinal Ottaviano Bassano', 'Grimaldi', 'The Veiled Woman'];
const WAITING = ['The Doge', 'A gondolier', 'The poisoner'];
const DANGERS = ['Grimaldi’s hired bravos', 'The tide gate', 'The drowned dead', 'Crossbows above'];
const DEBTS = [
  { kind: 'promise', text: 'To bring the letter back before the midnight unmasking' },
  { kind: 'witness', text: 'A footman saw who opened the garden door' },
  { kind: 'left-behind', text: 'A glove with the family crest' },
] as const;

/** A room as full as a real one gets: six players, three NPCs, three debts, two clocks, a map. */
export class Crowd {
  director: Bot;
  cast: Bot[] = [];
  #table: Table;

  static async gather(table: Table): Promise<Crowd> {
    const crowd = new Crowd();
    crowd.#table = table;
    const director = (crowd.director = await table.gmBot());
    for (const [index, name] of NAMES.entries()) {
      const { spread } = STARTER_CAST[index % STARTER_CAST.length];
      const bot = await table.bot(name, { spread });
      const { character } = bot;
      crowd.cast.push(bot);
      if (index % 2 === 1) continue;
      const image = await crowd.upload(face([150 - index * 25, 60 + index * 15, 120]));
      await director.send({ type: 'portrait.set', character, image });
      await director.send({ type: 'ledger.add', character, ...DEBTS[index / 2] });
    }
    const clock = await director.send({ type: 'clock.start', name: 'Midnight', segments: 6 });
    await director.send({ type: 'clock.set', clock, filled: 2 });
    await director.send({ type: 'clock.start', name: 'The guards grow suspicious', segments: 4 });
    const plan = { title: 'Map of the palazzo', picture: await crowd.upload(scenery('bright')) };
    const handout = await director.send({ type: 'prep.saveHandout', plan });
    await director.send({ type: 'handout.reveal', handout, plan });
    return crowd;
  }

  get game() {
    return this.director.view.game;
  }

  /** A browser on the first player's seat. */
  async player(device: Device = { phone: true }) {
    const { room, key } = this.cast[0].client.link;
    const player = await this.#table.visitor(`r/${room}#${key}`, device, 'player');
    await player.snapshot();
    return player;
  }

  async upload(picture: Buffer): Promise<string> {
    const { base, room, key } = parseLink(direct((await this.#table.links()).gm));
    const headers = { authorization: `Bearer ${key}` };
    const request = { method: 'POST', headers, body: new Uint8Array(picture) };
    const response = await fetch(`${base}api/rooms/${room}/images`, request);
    if (!response.ok) throw new Error(await response.text());
    return (await response.json()).image;
  }

  /** Sends a command, and waits until the director has seen what it did. */
  async play(bot: Bot, command: Command, dice?: RolledDie[]) {
    const before = this.director.view;
    const created = await bot.send(command, dice);
    if (bot !== this.director) await this.director.until(({ view }) => view !== before);
    return created;
  }

  async ticScene(light: Light = 'bright') {
    const title = 'The Villanova Masque, on the first full moon of spring';
    const readAloud = 'Three hundred candles, and a guard at every door. The letter is upstairs.';
    const picture = await this.upload(scenery(light));
    const cast = [
      ...NPCS.map((name) => ({ name })),
      ...WAITING.map((name) => ({ name, hidden: true })),
    ];
    const plan = { game: 'tic', title, readAloud, picture } as const;
    return this.director.send({ type: 'scene.start', plan, cast });
  }

  /** More than a tray holds, and a debt due to each NPC. It starts the running TIC scene afresh. */
  async overload() {
    const { director } = this;
    const { character } = this.cast[0];
    for (const name of ['Doom', 'The tide']) {
      await director.send({ type: 'clock.start', name, segments: 4 });
    }
    for (const title of ['A letter', 'A key']) {
      const plan = { title, text: 'Come alone.' };
      const handout = await director.send({ type: 'prep.saveHandout', plan });
      await director.send({ type: 'handout.reveal', handout, plan });
    }
    for (const { id: npc, name } of this.game.tic.npcs) {
      await director.send({ type: 'ledger.add', character, npc, text: `To pay ${name}` });
    }
    await this.ticScene();
  }

  async pipScene(light: Light = 'dark') {
    const plan = {
      game: 'pips',
      title: 'Escape by gondola before the tide gate shuts',
      timeframe: 'Ten minutes',
      dangerLevel: 3,
      dangers: DANGERS.map((name) => ({ name })),
      picture: await this.upload(scenery(light)),
    } as const;
    const cast = WAITING.map((name) => ({ name, hidden: true }));
    return this.director.send({ type: 'scene.start', plan, cast });
  }

  /** Once the roll is called: these players roll and deduct. It needs `scriptedDice`. */
  async takePips(bots = this.cast) {
    const scene = this.game.pips.scene.id;
    for (const [index, bot] of bots.entries()) {
      const hand = { scene, character: bot.character };
      await this.play(bot, { type: 'pips.roll', ...hand }, [
        d(6, 5),
        d(6, 2 + (index % 4)),
        d(6, 3),
      ]);
      await this.play(bot, { type: 'pips.deduct', ...hand });
    }
  }

  /** Each of the four dangers threatens someone. Gives the threats' ids. */
  async threaten(targets = this.cast): Promise<string[]> {
    const { round, dangers } = this.game.pips.scene;
    const threats = [];
    for (const [index, { id }] of dangers.entries()) {
      const aim = { round: round.id, danger: id, target: targets[index].character };
      const text = 'They come over the rail with knives, and go for whoever holds the letter.';
      threats.push(await this.director.send({ type: 'pips.threaten', ...aim, text }));
    }
    return threats;
  }

  /** Plays a pip scene that has just started as far as its first threats. */
  async firstThreats(): Promise<string[]> {
    await this.director.send({ type: 'pips.callRoll', scene: this.game.pips.scene.id });
    await this.takePips();
    return this.threaten();
  }

  /** Plays it on to the first player's turn. Gives the round's id. */
  async firstTurn(): Promise<string> {
    await this.firstThreats();
    const round = this.game.pips.scene.round.id;
    await this.director.send({ type: 'pips.playersAct', round });
    return round;
  }
}
