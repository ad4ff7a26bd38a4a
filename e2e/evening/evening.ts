import { STARTER_CAST, type Command, type RolledDie } from '../../packages/rules/src/index.ts';
import { expect, type Bot, type Person, type Table } from '../support/index.ts';
import type { Device } from '../support/table.ts';

/** Called wherever there is something new to see on someone's screen. */
export type Look = (moment: string, person: Person, who: string) => Promise<void>;

export interface Staging {
  look: Look;
  devices?: { gm?: Device; player?: Device; spectator?: Device };
  /** The first is the player in the browser. The others are bots. */
  names?: string[];
}

const IN_THE_MENU =
  /^(Invite|Rules|People|Lines|Table|End the game|Chronicle|Replay|Check|Recap|Discord|Sound)/;
const LAPTOP = { viewport: { width: 1280, height: 800 } };
const SMALL_PHONE = { phone: true, viewport: { width: 360, height: 740 } };

/** A GM, a player and a spectator in browsers. Bots on the same seats move the story quickly. */
export class Evening {
  gm: Person;
  player: Person;
  spectator: Person;
  director: Bot;
  /** The bot on the player's seat first. */
  cast: Bot[] = [];
  /** The ids of uploaded pictures, for an evening that is to look its best. */
  pictures: { scene?: string; opponent?: string } = {};
  readonly #look: Look;

  constructor(look: Look) {
    this.#look = look;
  }

  static async begin(
    table: Table,
    { look, devices, names = ['Lucrezia', 'Bruno', 'Oru'] }: Staging,
  ) {
    const evening = new Evening(look);
    const [first, ...others] = names;
    evening.gm = await table.gm(devices?.gm ?? LAPTOP);
    evening.director = await table.gmBot();
    evening.spectator = await table.spectator(devices?.spectator ?? LAPTOP);
    evening.player = await table.player(first, devices?.player ?? SMALL_PHONE);
    evening.cast.push(await table.botAt((await evening.player.snapshot()).link));
    for (const [index, name] of others.entries()) {
      const { spread } = STARTER_CAST[index % STARTER_CAST.length];
      evening.cast.push(await table.bot(name, { spread }));
    }
    return evening;
  }

  get game() {
    return this.director.view.game;
  }

  /** Sends a command, and waits until the director has seen what it did. */
  async play(bot: Bot, command: Command, dice?: RolledDie[]) {
    const before = this.director.view;
    const created = await bot.send(command, dice);
    if (bot !== this.director) await this.director.until(({ view }) => view !== before);
    return created;
  }

  /** Looks at each of these screens once it shows `sign`. */
  async moment(name: string, sign: string, who = ['gm', 'player', 'spectator']) {
    for (const each of who) {
      await expect(this[each].locator('main, dialog').last()).toContainText(sign);
      await this.#look(name, this[each], each);
    }
  }

  /** Opens a dialog by pressing these buttons in turn, looks at it, and closes it. */
  async dialog(who: 'gm' | 'player' | 'spectator', ...buttons: string[]) {
    const person = this[who];
    const dialogs = person.locator('dialog');
    for (const name of buttons) {
      const button = person.button(name).first();
      if (IN_THE_MENU.test(name) && !(await button.isVisible()))
        await person.button('Menu').click();
      // On a touch screen, an entry's tools take no tap until it has the focus.
      await button.focus();
      await button.click();
      if (name !== 'Details of the cast') await dialogs.first().waitFor();
    }
    await this.#look(buttons.join(', '), person, who);
    while ((await dialogs.count()) > 0) await person.keyboard.press('Escape');
  }

  /** Looks at a part of the player's screen that a phone keeps behind a tab. */
  async pane(name: 'Cast' | 'Feed') {
    const tabs = this.player.getByRole('navigation');
    if (!(await tabs.getByRole('button', { name: 'Table' }).isVisible())) return;
    await tabs.getByRole('button', { name }).click();
    await this.#look(name, this.player, 'player');
    await tabs.getByRole('button', { name: 'Table' }).click();
  }
}
