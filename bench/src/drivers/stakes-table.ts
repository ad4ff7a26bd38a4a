import { createRoom, joinRoom } from '@open-stakes/client';
import { parseLink, PROTOCOL_VERSION, type Snapshot, type Update } from '@open-stakes/protocol';
import { applyPatch, must, type RoomView } from '@open-stakes/rules';
import * as z from 'zod/mini';
import { now } from '../stats.ts';
import { envelopeFor } from '../workload/envelope.ts';
import { characterFor, nextMove, PLAYERS, type Move } from '../workload/play.ts';
import { seededRandom, type Random } from '@open-stakes/rules/testing';
import { Line, startsWith } from './line.ts';
import type { Table } from './table.ts';

const COMMAND_ID = 0;
const PROBE_ID = 1;
const ANSWER = `43${COMMAND_ID}`;
const DONE = `${ANSWER}[{"status":"done"`;
const PROBE_ANSWER = `43${PROBE_ID}`;
export const SNAPSHOT = '42["message",{"type":"snapshot"';
export const UPDATE = '42["message",{"type":"update"';

const snapshotEvent = z.custom<['message', Snapshot]>();
const updateEvent = z.custom<['message', Update]>();

function contentOf(frame: Buffer): unknown {
  return JSON.parse(frame.toString('utf8', frame.indexOf('[')));
}

export interface StakesRoom {
  /** The GM's link, then each player's. */
  seats: string[];
  player: string;
  spectator: string;
}

export async function newStakesRoom(url: string): Promise<StakesRoom> {
  const { gm, player, spectator } = (await createRoom(url)).links;
  const seats = [gm];
  for (const name of PLAYERS) seats.push(await joinRoom(player, { name }));
  return { seats, player, spectator };
}

/** `url` takes the place of the link's own server. */
export function lineTo(link: string, url?: string): Line {
  const { base, room, key } = must(parseLink(link));
  return new Line({ url: url ?? base, room, auth: { version: PROTOCOL_VERSION, key } });
}

/** What has come of the command that is under way. */
interface Flight {
  sentAt: number;
  lastHeardAt: number;
  heard: number;
  /** Whether the players are known to be sent an update. */
  open: boolean;
  answered: boolean;
  probed: boolean;
  finish: () => void;
}

/** Real play in one room of Open Stakes. Only the GM's client follows the state. */
export class StakesTable implements Table {
  readonly lines: Line[];
  view: RoomView;
  /** Whether the players were told of the last command. A change to a secret reaches only the GM. */
  lastWasOpen = false;
  /** How many feed entries the players have been sent. */
  entries = 0;
  readonly #random: Random;
  #flight: Flight | null = null;
  #gmUpdate: Buffer | null = null;

  /** `lines` are in the order of the room's seats. The first two must reach the same node. */
  static async open(lines: Line[], seed: number): Promise<StakesTable> {
    const [frame] = await Promise.all(lines.map((line) => line.next(SNAPSHOT)));
    const [, { view }] = snapshotEvent.parse(contentOf(must(frame)));
    const table = new StakesTable(lines, view, seed);
    for (const [seat, { name, role, character }] of view.seats.entries()) {
      if (role === 'player' && !character) await table.send({ seat, command: characterFor(name) });
    }
    return table;
  }

  private constructor(lines: Line[], view: RoomView, seed: number) {
    this.lines = lines;
    this.view = view;
    this.#random = seededRandom(seed);
    for (const [seat, line] of lines.entries()) line.onFrame = (frame) => this.#hear(seat, frame);
  }

  play(): Promise<number> {
    return this.send(nextMove(this.view, this.#random));
  }

  send(move: Move): Promise<number> {
    const envelope = envelopeFor(this.view, move);
    return new Promise((resolve) => {
      const flight: Flight = {
        sentAt: now(),
        lastHeardAt: 0,
        heard: 0,
        open: false,
        answered: false,
        probed: false,
        finish: () => resolve(flight.lastHeardAt - flight.sentAt),
      };
      this.#flight = flight;
      must(this.lines[move.seat]).ask(COMMAND_ID, 'command', envelope);
    });
  }

  #hear(seat: number, frame: Buffer): void {
    const flight = this.#flight;
    if (!flight) return;
    if (startsWith(frame, UPDATE)) {
      flight.lastHeardAt = now();
      flight.heard++;
      if (seat === 0) this.#gmUpdate = frame;
      else flight.open = true;
    } else if (startsWith(frame, ANSWER)) {
      flight.lastHeardAt ||= now();
      flight.answered = true;
      if (!startsWith(frame, DONE)) throw new Error(`A legal command failed: ${frame.toString()}`);
    } else if (startsWith(frame, PROBE_ANSWER)) {
      flight.probed = false;
      if (!flight.open) return this.#land(flight);
    } else {
      return;
    }
    this.#review(flight);
  }

  #review(flight: Flight): void {
    if (!flight.answered || flight.probed) return;
    if (flight.heard === this.lines.length) return this.#land(flight);
    // The players may simply not have their update yet.
    if (!flight.open) setTimeout(() => this.#probe(flight), 1);
  }

  /** Any update for the players was sent before the answer, and so comes before the probe's. */
  #probe(flight: Flight): void {
    if (flight.open || flight.probed) return;
    flight.probed = true;
    must(this.lines[1]).ask(PROBE_ID, 'probe');
  }

  /** The update is read only now, so that reading it delays no client. */
  #land(flight: Flight): void {
    if (this.#gmUpdate) {
      const [, { patch = [], entries = [] }] = updateEvent.parse(contentOf(this.#gmUpdate));
      this.view = applyPatch(this.view, patch);
      if (flight.open) this.entries += entries.length;
    }
    this.#gmUpdate = null;
    this.#flight = null;
    this.lastWasOpen = flight.open;
    flight.finish();
  }
}
