import type { ClientState, RoomClient, RoomSeen } from '@open-stakes/client';
import type { Answer } from '@open-stakes/protocol';
import {
  actorOf,
  byId,
  diceShown,
  momentOf,
  movesToAskFor,
  whyNotWithoutBoard,
  type Actor,
  type Command,
  type FeedEntry,
} from '@open-stakes/rules';
import { createContext } from 'svelte';
import { prefersReducedMotion } from 'svelte/motion';
import { SavedText } from '../ui/saved-text.svelte.ts';
import { toasts } from '../ui/toasts.svelte.ts';
import { changeAfterTheFrame, DelayLine, NEXT_FRAME, TUMBLE_MS } from './reveal.ts';

const WAITS_FOR_CONNECTION = 'No connection. Keep this tab open, and it will be sent later.';

/** The dialogs of the top bar. Any part of the page may open one, by setting `room.panel`. */
export type PanelName =
  | 'invite'
  | 'cast'
  | 'rules'
  | 'people'
  | 'lines'
  | 'ledger'
  | 'options'
  | 'session'
  | 'chronicle'
  | 'previously'
  | 'replays'
  | 'dice'
  | 'export'
  | 'discord'
  | 'keys';

/** The parts of the table's screen, which share tabs where they do not fit side by side. */
export type Pane = 'table' | 'cast' | 'feed' | 'notes' | 'prep';

/** The board brings a judge of its own, since its rules load with it. */
export type Judge = typeof whyNotWithoutBoard;

type RevealListener = (entries: readonly FeedEntry[]) => void;

function actorIn({ view, seat }: RoomSeen): Actor | null {
  return seat === null ? null : actorOf(view, seat);
}

function redrawsTheTable({ body }: FeedEntry): boolean {
  return diceShown(body).length > 0 || body.kind === 'tic.committed';
}

/** The room as this screen shows it: a little behind the server while dice are in the air. */
export class Room {
  readonly client: RoomClient;
  /** The open dialog of the top bar, if any. */
  panel = $state<PanelName | null>(null);
  /** The tab that was chosen last. */
  pane = $state<Pane>('table');
  /** The ledger item that was just made here, whose words the stage asks for. */
  wording = $state<string | null>(null);
  /** The GM has a card's marks open, which need the stage more than a roll does. */
  isMarking = $state(false);
  /** The GM has asked for the buttons that a busy panel leaves out. */
  showsMore = $state(false);
  /** Rolls that are tumbling. Their results are not yet in `view` or `feed`. */
  rolling = $state.raw<readonly FeedEntry[]>([]);
  /** The ids of what was shown to all, and this person has put aside to see the stage. */
  putAside = $state.raw<readonly string[]>([]);

  #live: ClientState;
  #shown: RoomSeen;
  // Every entry in the feed reads these, so they are set apart from what each update replaces.
  #seat: RoomSeen['seat'];
  #actor: Actor | null;
  #alarms: ClientState['alarms'];
  /** What `rolling` holds from the next frame on. */
  #thrown: readonly FeedEntry[] = [];
  #listeners: RevealListener[] = [];
  readonly #reveals = new DelayLine<() => void>((reveal) => reveal());

  constructor(client: RoomClient, seen: RoomSeen) {
    this.client = client;
    this.#live = $state.raw(client.state);
    this.#shown = $state.raw(seen);
    this.#seat = $state.raw(seen.seat);
    this.#actor = $state.raw(actorIn(seen));
    this.#alarms = $state.raw(client.state.alarms);
    client.subscribe((state, arrived) => this.#receive(state, arrived));
  }

  readonly view = $derived.by(() => this.#shown.view);
  readonly game = $derived(this.view.game);
  readonly feed = $derived.by(() => this.#shown.feed);
  readonly hasOlder = $derived.by(() => this.#shown.hasOlder);
  readonly olderChanges = $derived.by(() => this.#shown.olderChanges);
  readonly presence = $derived.by(() => this.#shown.presence);
  readonly publicUrl = $derived.by(() => this.#shown.publicUrl);
  readonly connection = $derived.by(() => this.#live.connection);
  readonly alarms = $derived.by(() => this.#alarms);
  readonly refusedMessages = $derived.by(() => this.#live.refusedMessages);
  readonly seat = $derived.by(() => this.#seat);

  /** Null for a spectator. */
  readonly actor = $derived.by(() => this.#actor);
  readonly isGm = $derived(this.actor?.role === 'gm');
  readonly character = $derived(byId(this.game.characters, this.actor?.character) ?? null);

  /** What the table is looking at. Screens draw from this, and work none of it out themselves. */
  readonly moment = $derived(
    momentOf({
      view: this.view,
      entries: this.feed,
      tumbling: this.rolling,
      putAside: this.putAside,
    }),
  );

  readonly waitingOn = $derived(movesToAskFor(this.view));
  /** What the game is waiting for this person to do, if anything. */
  readonly myMove = $derived(
    this.waitingOn.find(({ character }) =>
      character === null ? this.isGm : character === this.character?.id,
    ) ?? null,
  );

  isOnline(seat: string): boolean {
    return this.presence.online.includes(seat);
  }

  /** The sentence that the server would refuse this command with, or null. */
  whyNot(command: Command, judge: Judge = whyNotWithoutBoard): string | null {
    if (!this.actor) return 'Spectators can only watch.';
    return judge(this.view, this.actor, command)?.message ?? null;
  }

  /** Resolves once the result is on screen. A refusal is shown to the sender, unless `quiet`. */
  async send(command: Command, { quiet = false } = {}): Promise<Answer> {
    if (!quiet && this.connection.status === 'offline') toasts.say(WAITS_FOR_CONNECTION);
    const answer = await this.client.send(command);
    await this.#caughtUp();
    if (answer.status === 'refused' && !quiet) toasts.say(answer.message);
    return answer;
  }

  async loadOlder(): Promise<void> {
    await this.client.loadOlder();
    await this.#caughtUp();
  }

  /** Calls back with live entries as they are shown. Gives the function that stops it. */
  onReveal(listener: RevealListener): () => void {
    this.#listeners = [...this.#listeners, listener];
    return () => (this.#listeners = this.#listeners.filter((other) => other !== listener));
  }

  /** A text of this seat's that survives reloads, such as an unsent message. */
  saved(name: string): SavedText {
    return new SavedText(`open-stakes:${this.client.link.room}:${this.seat ?? 'watching'}:${name}`);
  }

  #caughtUp(): Promise<void> {
    return new Promise((resolve) => this.#reveals.push(resolve, 0));
  }

  #show(seen: RoomSeen): void {
    this.#shown = seen;
    this.#seat = seen.seat;
    const actor = actorIn(seen);
    if (JSON.stringify(actor) !== JSON.stringify(this.#actor)) this.#actor = actor;
  }

  #land(rolls: readonly FeedEntry[]): void {
    this.#thrown = this.#thrown.filter((entry) => !rolls.includes(entry));
    this.rolling = this.#thrown;
  }

  #receive(state: ClientState, arrived: readonly FeedEntry[]): void {
    this.#live = state;
    this.#alarms = state.alarms;
    if (state.connection.status === 'online') toasts.withdraw(WAITS_FOR_CONNECTION);
    const seen = state.room;
    if (!seen) return;

    const rolls = arrived.filter((entry) => diceShown(entry.body).length > 0);
    const tumbles = rolls.length > 0 && !prefersReducedMotion.current && !document.hidden;
    if (tumbles) {
      this.#thrown = [...this.#thrown, ...rolls];
      changeAfterTheFrame(() => (this.rolling = this.#thrown));
    }

    const isLarge = arrived.some(redrawsTheTable) && !document.hidden;
    const delay = isLarge ? NEXT_FRAME : 0;
    this.#reveals.push(
      () => {
        this.#show(seen);
        if (tumbles) this.#land(rolls);
        if (arrived.length > 0) this.#listeners.forEach((listener) => listener(arrived));
      },
      tumbles ? TUMBLE_MS : delay,
    );
  }
}

export const [getRoom, setRoom] = createContext<Room>();
