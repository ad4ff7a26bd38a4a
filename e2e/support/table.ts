import { expect, type Browser, type BrowserContextOptions } from '@playwright/test';
import { createRoom, joinRoom } from '../../packages/client/src/index.ts';
import type { CreatedRoom } from '../../packages/protocol/src/index.ts';
import { Bot } from './bot.ts';
import { direct, TEST_HOST } from './host.ts';
import { asPerson, type Person } from './person.ts';
import type { Problems } from './problems.ts';
import type { TestServer } from './server.ts';

const DESKTOP = { viewport: { width: 1440, height: 900 } };
const PHONE = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true };
const SPREAD = { violence: 6, words: 10, patience: 8, chaos: 4, absence: 12 } as const;

/** Any option of a Playwright context, such as `colorScheme` or `reducedMotion`, and `phone`. */
export type Device = BrowserContextOptions & { phone?: boolean };

/** The snapshot reaches the browser a while before the page has drawn the room. */
async function arrivalOf(person: Person): Promise<void> {
  await person.snapshot();
  await person.locator('[aria-label="Connection"]').waitFor({ state: 'attached' });
}

/** One room on a test's server, and everyone who comes to it. The room is made on first use. */
export class Table {
  readonly #browser: Browser;
  readonly #server: TestServer;
  readonly #problems: Problems;
  readonly #people = new Map<Person, string>();
  readonly #bots: Bot[] = [];
  #room: Promise<CreatedRoom['links']> | null = null;

  constructor(browser: Browser, server: TestServer, problems: Problems) {
    this.#browser = browser;
    this.#server = server;
    this.#problems = problems;
  }

  /** The room's three links, as a browser opens them. */
  links(): Promise<CreatedRoom['links']> {
    this.#room ??= createRoom(direct(this.#server.url)).then((room) => this.#forBrowsers(room));
    return this.#room;
  }

  /** A browser of its own, at `url` or else on a blank page. */
  async visitor(url?: string, device: Device = {}, who = 'visitor'): Promise<Person> {
    const { phone = false, ...options } = device;
    const context = await this.#browser.newContext({
      baseURL: this.#server.url,
      reducedMotion: 'reduce',
      colorScheme: 'dark',
      ...(phone ? PHONE : DESKTOP),
      ...options,
    });
    await this.#problems.watch(context, who);
    return this.#admit(await context.newPage(), who, url);
  }

  /** Another tab in someone's browser. */
  async tab(person: Person, url: string): Promise<Person> {
    return this.#admit(await person.context().newPage(), `${this.#people.get(person)}-tab`, url);
  }

  /** The GM, who creates the room on the home page, or opens the GM link if it exists already. */
  async gm(device: Device = {}): Promise<Person> {
    const gm = await this.visitor(undefined, device, 'gm');
    if (this.#room) await gm.goto((await this.#room).gm);
    else await (this.#room = this.#createOnHomePage(gm));
    await arrivalOf(gm);
    return gm;
  }

  /** Joins by the player link and, unless `dice` is false, accepts the suggested spread. */
  async player(name: string, { dice = true, ...device }: Device & { dice?: boolean } = {}) {
    const player = await this.visitor((await this.links()).player, device, name);
    await player.getByRole('textbox', { name: 'Your name' }).fill(name);
    await player.button('Join').click();
    await arrivalOf(player);
    if (dice) {
      await player.button('Use these dice').click();
      await expect(player.button('Use these dice')).toBeHidden();
    }
    return player;
  }

  async spectator(device: Device = {}): Promise<Person> {
    const spectator = await this.visitor((await this.links()).spectator, device, 'spectator');
    await arrivalOf(spectator);
    return spectator;
  }

  /** A headless client on any GM, seat or spectator link. */
  async botAt(link: string): Promise<Bot> {
    const bot = new Bot(link, this.#server.rolls);
    this.#bots.push(bot);
    await bot.client.until();
    return bot;
  }

  /** The GM's seat, headless. It can share the seat with `gm()`. */
  async gmBot(): Promise<Bot> {
    return this.botAt((await this.links()).gm);
  }

  /** A headless player, with a character of the same name unless `spread` is null. */
  async bot(name: string, { spread = SPREAD }: { spread?: object | null } = {}): Promise<Bot> {
    const bot = await this.botAt(await joinRoom(direct((await this.links()).player), { name }));
    if (spread) await bot.send({ type: 'cast.create', name, spread });
    return bot;
  }

  /** Everyone whose page is still open, with their names. */
  get people(): [Person, string][] {
    return [...this.#people].filter(([person]) => !person.isClosed());
  }

  async close(): Promise<void> {
    for (const { client } of this.#bots) {
      for (const { message } of client.state.alarms) {
        this.#problems.note('bot', `Dice warning: ${message}`);
      }
      client.close();
    }
    const contexts = new Set([...this.#people.keys()].map((person) => person.context()));
    await Promise.all([...contexts].map((context) => context.close()));
  }

  async #admit(page, who: string, url?: string): Promise<Person> {
    const person = asPerson(page, this.#server.rolls);
    this.#people.set(person, who);
    if (url) await person.goto(url);
    return person;
  }

  async #createOnHomePage(gm: Person): Promise<CreatedRoom['links']> {
    await gm.goto(this.#server.url);
    await gm.button('Create a room').click();
    const { link, view } = await gm.snapshot();
    const withKey = (key: string) => link.replace(/#.*/, `#${key}`);
    const { player, spectator } = view.gm.links;
    return { gm: link, player: withKey(player), spectator: withKey(spectator) };
  }

  #forBrowsers({ links }: CreatedRoom): CreatedRoom['links'] {
    const named = (link: string) => link.replace('//127.0.0.1', `//${TEST_HOST}`);
    return { gm: named(links.gm), player: named(links.player), spectator: named(links.spectator) };
  }
}
