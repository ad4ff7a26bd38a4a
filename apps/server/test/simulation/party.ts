import { formatLink } from '@open-stakes/protocol';
import { byId, KEY_BYTES, keyOfKind, needsDice } from '@open-stakes/rules';
import type { RoomKeys } from '../../src/rooms/rooms.ts';
import { askBack } from './absentee.ts';
import { anyPiece, anySpot } from './board-moves.ts';
import type { Cluster } from './cluster.ts';
import { nextMove } from './moves.ts';
import { Tab, type Person } from './tab.ts';
import type { World } from './world.ts';

const BASE = 'http://simulated/';

/** One room's people. Some have two tabs in one browser, and some have two devices. */
export class Party {
  readonly world: World;
  readonly cluster: Cluster;
  room: string;
  tabs: Tab[] = [];
  #keys: RoomKeys;
  #gm: Tab;
  #deputy: Person;
  #guest: Tab;
  /** The seat of a player who never comes, and which others ask for. */
  #absent: string;

  constructor(world: World, cluster: Cluster) {
    this.world = world;
    this.cluster = cluster;
  }

  get state() {
    return this.cluster.database.history.state;
  }

  async gather(): Promise<void> {
    const created = await this.world.time.until(this.cluster.anyNode().rooms.create('Simulated'));
    const { gm, spectator } = created.keys;
    this.room = created.room;
    this.#keys = created.keys;

    const seat = this.state.table.owner;
    this.#gm = this.#open({ name: 'GM', link: this.#link(gm), seat, trusted: true });
    this.#open({ name: 'Spectator', link: this.#link(spectator), seat: null, trusted: false });
    this.#deputy = { ...(await this.#join('Deputy')), trusted: true };
    this.#open(this.#deputy);
    this.#guest = this.#open(await this.#join('Guest'));
    this.#absent = (await this.#join('Absent')).seat;

    const lucrezia = this.#open(await this.#join('Lucrezia'));
    const twin = this.world.chance.pick([lucrezia, this.#gm]);
    this.#open(twin.person, this.world.chance.happens(0.5) ? twin.localStorage : undefined);
  }

  /** Somebody does something, if anybody can. */
  act(): void {
    const { world } = this;
    if (world.strikes('seat request', 0.01)) {
      void askBack(world, this.cluster.anyNode(), { room: this.room, seat: this.#absent });
    }
    const tab = world.chance.pick(this.tabs);
    tab.misbehave();
    const { room } = tab.client.state;
    if (!room?.seat || tab.unanswered > 3) return;
    if (room.view.board && world.chance.happens(0.1)) {
      const { x, y } = anySpot(world.chance);
      tab.board.drag(anyPiece(room.view, tab.board.state, world.chance), x, y);
    }

    const command = world.strikes('role change', 0.008)
      ? this.#swapRole(world.chance.pick([this.#deputy.seat, this.#absent]))
      : nextMove(room, tab.board?.state, world.chance);
    if (!command) return;
    const answer = tab.send(command);
    const rolls = needsDice(room.view, command);
    if (rolls && world.strikes('double tap', 0.1)) void this.#tapAgain(tab, command, answer);
  }

  /** Needs a calm room. Removes a player, whose chain of receipts then ends, and seats another. */
  async replaceGuest(): Promise<void> {
    const guest = this.#guest;
    await this.world.time.until(this.#gm.send({ type: 'seat.remove', seat: guest.person.seat }));
    guest.close();
    this.tabs = this.tabs.filter((tab) => tab !== guest);
    this.#guest = this.#open(await this.#join('Guest'));
  }

  /** Gives everyone an update, so that whoever lost the last one can notice. */
  async callToOrder(): Promise<void> {
    void this.#gm.send({ type: 'room.rename', title: this.world.chance.hex(4) });
    await this.world.time.pass(1000);
  }

  #swapRole(seat: string) {
    const role = byId(this.state.table.seats, seat).role === 'gm' ? 'player' : 'gm';
    return { type: 'seat.setRole', seat, role };
  }

  async #tapAgain(tab: Tab, command, first: Promise<unknown>): Promise<void> {
    const [one, other] = await Promise.all([first, tab.client.send(command)]);
    if (one !== other && one.status === 'done' && other.status === 'done') {
      this.world.violated('commands take effect once', `A double tap on ${command.type} did twice`);
    }
  }

  async #join(name: string): Promise<Person> {
    const { chance, time } = this.world;
    const key = keyOfKind('seat', chance.hex(KEY_BYTES));
    const room = await time.until(this.cluster.anyNode().rooms.open(this.room));
    const seat = await time.until(room.join({ playerKey: this.#keys.player, name, key }));
    return { name, link: this.#link(key), seat, trusted: false };
  }

  #link(key: string): string {
    return formatLink({ base: BASE, room: this.room, key });
  }

  #open(person: Person, localStorage?: Tab['localStorage']): Tab {
    const tab = new Tab(this.world, this.cluster, person, localStorage);
    this.tabs.push(tab);
    return tab;
  }
}
