import {
  awaitedResister,
  byId,
  isRolled,
  sameValue,
  type Call,
  type CallTerms,
  type Command,
} from '@open-stakes/rules';
import { SvelteMap } from 'svelte/reactivity';
import type { Room } from '../../../room/room.svelte.ts';
import { toasts } from '../../../ui/toasts.svelte.ts';
import { CallChange, type Unsent } from './call-change.ts';
import type { CallForm } from './form.ts';
import { NextCall } from './next-call.svelte.ts';

export type Called = Pick<CallTerms, 'kind' | 'characters'>;

const NOTHING: Unsent = { terms: {}, dice: null };

function isTo({ kind, characters }: Called, call: Call): boolean {
  if (characters.length > 0) return characters.some((id) => call.characters.includes(id));
  return kind === 'one' ? call.characters.length === 0 : call.kind === kind;
}

/** Which call the GM's panel is about, and the changes to open calls that it has yet to send. */
export class Desk {
  readonly #room: Room;
  readonly next: NextCall;
  /** By the id of the call, which is a new one whenever the call changes. */
  readonly #unsent = new SvelteMap<string, Unsent>();
  /** A call that awaits its Stakes, which the GM has turned away from to call on others. */
  #passedOver = $state<string | null>(null);
  #sending = false;

  constructor(room: Room) {
    this.#room = room;
    this.next = new NextCall(room);
  }

  /** The open call that the panel shows: one that awaits its Stakes, or one to the same people. */
  readonly open = $derived.by(() => {
    const { game } = this.#room;
    const calls = game.tic.calls.filter((call) => !call.healing);
    const isDue = (call: Call) =>
      !isRolled(call) &&
      (call.attempts.length > 0 || awaitedResister(game, call)) &&
      call.id !== this.#passedOver;
    const call = calls.find(isDue) ?? calls.find((each) => isTo(this.next.terms, each));
    return call && this.changeOf(call);
  });

  readonly form: CallForm = $derived.by(() => this.open ?? this.next);

  changeOf(call: Call): CallChange {
    const keep = (unsent: Unsent) => this.#unsent.set(call.id, unsent);
    return new CallChange(this.#room.game, call, this.#unsent.get(call.id) ?? NOTHING, keep);
  }

  shows(call: Call): boolean {
    return this.open?.call.id === call.id;
  }

  /** Turns the panel to these people: to their open call, or else to a new one. */
  turnTo(called: Called): void {
    this.#passedOver = this.open?.call.id ?? null;
    this.next.change(called);
  }

  /** Sends a change to an open call, and says whether it was made. */
  async send(change: CallChange, command: Command): Promise<boolean> {
    const wasShown = this.shows(change.call);
    this.#sending = true;
    const answer = await this.#room.send(command);
    this.#sending = false;
    if (answer.status !== 'done') return false;

    change.discard();
    // The panel stays with a call that now goes to other people.
    const { kind, characters } = change.terms;
    // Those who were left in a group's call are not a list that the GM picked.
    const isPicked = kind === 'one' || !sameValue(characters, change.call.characters);
    if (wasShown && !this.open) this.next.change({ kind, characters: isPicked ? characters : [] });
    return true;
  }

  /** Drops the changes to calls that have been rolled, closed or changed by someone else. */
  dropStaleChanges(): void {
    const { calls } = this.#room.game.tic;
    for (const [call, { terms, dice }] of this.#unsent) {
      if (byId(calls, call)) continue;
      this.#unsent.delete(call);
      const isLost = !this.#sending && (dice !== null || Object.keys(terms).length > 0);
      if (isLost) toasts.say('The call moved on before your change was sent.');
    }
  }
}
