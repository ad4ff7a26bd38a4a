import {
  attemptWith,
  awaitedResister,
  callFor,
  hasChosen,
  type Character,
  type Choice,
  type Command,
} from '@open-stakes/rules';
import type { Room } from '../../../room/room.svelte.ts';

const NO_CALL = 'There is no call to answer yet. Say what you do, and the GM rolls the Stakes.';

/** A character's part in the open calls, and what their five dice do when tapped. */
export class Hand {
  readonly #room: Room;
  readonly #character: () => Character;
  /** A Choice that has been tapped, and that the room has not yet confirmed. */
  #tapped = $state<Choice | null>(null);

  constructor(room: Room, character: () => Character) {
    this.#room = room;
    this.#character = character;
  }

  readonly character = $derived.by(() => this.#character());
  readonly call = $derived.by(() => callFor(this.#room.game, this.character.id));
  readonly resister = $derived.by(() => this.call && awaitedResister(this.#room.game, this.call));
  readonly resisting = $derived(this.resister?.id === this.character.id);

  readonly attempt = $derived.by(() => {
    const attempt = this.call && attemptWith(this.call, this.character.id);
    const own = this.call && attempt && hasChosen(this.call, this.character.id, attempt.choice);
    return own ? attempt : undefined;
  });
  readonly leads = $derived(this.attempt?.lead.character === this.character.id);
  readonly selected = $derived(this.#tapped ?? this.attempt?.choice ?? null);

  /** Names the call and the Choice that Roll and Total Commitment answer. */
  readonly answer = $derived.by(() => {
    if (!this.call || !this.attempt || this.selected !== this.attempt.choice) return null;
    return { call: this.call.id, character: this.character.id, choice: this.attempt.choice };
  });

  readonly whyNoAnswer = $derived(this.call ? 'Pick a Choice first.' : NO_CALL);

  whyNotTap(choice: Choice): string | null {
    const command = this.#tapCommand(choice);
    return command ? this.#room.whyNot(command) : NO_CALL;
  }

  async tap(choice: Choice): Promise<void> {
    const command = this.#tapCommand(choice);
    if (!command || choice === this.selected) return;
    this.#tapped = choice;
    await this.#room.send(command);
    if (this.#tapped === choice) this.#tapped = null;
  }

  #tapCommand(choice: Choice): Command | null {
    if (!this.call) return null;
    const type = this.resisting ? 'tic.resist' : 'tic.choose';
    return { type, call: this.call.id, character: this.character.id, choice };
  }
}
