import type { CommandOfType } from '@open-stakes/rules';
import { isLeftOver, turnWordsOf } from '../../room/shared-texts.ts';
import type { Room } from '../../room/room.svelte.ts';
import type { SavedText } from '../../ui/saved-text.svelte.ts';

/** What the cards on the stage share with the hand or the desk below them. */
export class PipControls {
  /** The words of this seat's next action. */
  readonly intent: SavedText;
  /** This seat's latest action was sent from this device. */
  actedHere = false;
  readonly #room: Room;
  #picked = $state.raw<{ card: string; step: string } | null>(null);
  #isHeld = $state(false);

  constructor(room: Room) {
    this.#room = room;
    this.intent = turnWordsOf(room);
  }

  /** The threat or character that the GM has selected. It ends with its phase, or with TIC dice. */
  get selected(): string | null {
    const picked = this.#picked;
    return picked && (this.#isHeld || picked.step === this.#step) ? picked.card : null;
  }

  /** Keeps the selection while a dialog about it is open. Gives the function that lets go. */
  hold(): () => void {
    this.#isHeld = true;
    return () => (this.#isHeld = false);
  }

  get #step(): string {
    const { scene } = this.#room.game.pips;
    // Their rulings need the room. Other dice must not turn the panel to someone else.
    const roll = this.#room.feed.findLast(
      ({ body }) => body.kind === 'tic.roll' || body.kind === 'tic.stakes',
    )?.id;
    return [scene?.id, scene?.round?.id, scene?.phase, roll].join();
  }

  toggle(card: string): void {
    this.#picked = this.selected === card ? null : { card, step: this.#step };
  }

  /** What a GM left unsent for one character's turn is not for another's, or for a later round. */
  standIn(turn: { character: string; round: string }) {
    const name = `${turn.round} ${turn.character}`;
    if (isLeftOver(this.#room, 'pip-action-turn', name)) this.intent.value = '';
    return turn;
  }

  act(round: string, character: string, counters: string | null): CommandOfType<'pips.act'> {
    return { type: 'pips.act', round, character, counters, text: this.intent.value };
  }

  /** Gives the function to call once that action is taken. */
  acting(): () => void {
    const clear = this.intent.clearing();
    return () => {
      this.actedHere = true;
      clear();
    };
  }
}

const byRoom = new WeakMap<Room, PipControls>();

export function pipControlsOf(room: Room): PipControls {
  const controls = byRoom.get(room) ?? new PipControls(room);
  byRoom.set(room, controls);
  return controls;
}
