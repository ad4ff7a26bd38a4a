import {
  attemptToJoin,
  attemptWith,
  awaitedResister,
  callFor,
  hasChosen,
  intentOf,
  mayAttempt,
  pipTurnOf,
  proposalOf,
  whyNotRollYet,
  type Call,
  type Character,
  type Choice,
  type Command,
} from '@open-stakes/rules';
import { untrack } from 'svelte';
import { turnWordsOf } from '../../../room/shared-texts.ts';
import type { WordsDraft } from '../../../room/purpose/words.svelte.ts';
import type { Room } from '../../../room/room.svelte.ts';
import type { SavedText } from '../../../ui/saved-text.svelte.ts';
import { toasts } from '../../../ui/toasts.svelte.ts';
import { intentDraft } from './intent.ts';

export const PICK_FIRST = 'Pick a Choice first.';
/** A tap this shortly before a call shows, as while its Stakes tumble, was meant for that call. */
const EARLY_TAP_MS = 4000;

/** A character's declaration or part in the open calls, and what their five dice do when tapped. */
export class Hand {
  readonly words: WordsDraft;
  /** The Choice or the help was given on this device, and not on another of the seat's. */
  answeredHere = $state(false);
  readonly #room: Room;
  readonly #character: () => Character;
  /** A Choice that has been tapped, and that the room has not yet confirmed. */
  #tapped = $state<Choice | null>(null);
  /** With no call open, the Choice that Declare would make. Nobody else sees it yet. */
  #picked = $state<Choice | null>(null);
  #pickedAt = 0;

  constructor(room: Room, character: () => Character) {
    this.#room = room;
    this.#character = character;
    this.words = intentDraft(room, () => character().id);
    $effect(() => {
      const { call } = this;
      if (call) untrack(() => this.#carryPickInto(call));
    });
    $effect(() => {
      if (!this.attempt && !this.proposal) this.answeredHere = false;
    });
    // When the declaration ends, nobody has written another version. Unsent words stay as a draft.
    $effect.pre(() => {
      const { draft } = this.words;
      const hasEnded = intentOf(room.game, character().id) === null;
      if (hasEnded && draft.conflicts.length > 0) draft.settle('intent', draft.values.intent);
    });
  }

  readonly character = $derived.by(() => this.#character());
  readonly call = $derived.by(() => callFor(this.#room.game, this.character.id));
  readonly resister = $derived.by(() => this.call && awaitedResister(this.#room.game, this.call));
  readonly resisting = $derived(this.resister?.id === this.character.id);

  readonly attempt = $derived.by(() => {
    const { call, character } = this;
    const attempt = call && attemptWith(call, character.id);
    if (!call || !attempt) return undefined;
    // Where each rolls, help is no Choice for someone who still has their own to make.
    const owesAChoice =
      mayAttempt(this.#room.game, call, character.id) &&
      !hasChosen(call, character.id, attempt.choice);
    return owesAChoice ? undefined : attempt;
  });
  readonly leads = $derived(this.attempt?.lead.character === this.character.id);
  readonly helps = $derived(this.attempt !== undefined && !this.leads);

  /** They have made a Choice, and the next move is someone else's. */
  readonly waitsOnOthers = $derived.by(() => {
    const { call, attempt } = this;
    if (!call || !attempt) return false;
    return this.helps || whyNotRollYet(this.#room.game, call, attempt) !== null;
  });

  readonly onlyHelps = $derived.by(() => {
    const { call } = this;
    if (!call) return false;
    const isTaken = call.kind === 'one' && call.attempts.length > 0 && !this.leads;
    return isTaken || !mayAttempt(this.#room.game, call, this.character.id);
  });

  readonly proposal = $derived.by(() => proposalOf(this.#room.game, this.character.id));
  readonly selected = $derived(
    this.#tapped ??
      (this.call ? (this.attempt?.choice ?? null) : (this.proposal?.choice ?? this.#picked)),
  );

  /** Names the call and the Choice that Roll and Total Commitment answer. */
  readonly answer = $derived.by(() => {
    if (!this.call || !this.attempt || this.selected !== this.attempt.choice) return null;
    return { call: this.call.id, character: this.character.id, choice: this.attempt.choice };
  });

  readonly whyNotDeclare = $derived.by(() =>
    this.#picked ? this.whyNotTap(this.#picked) : PICK_FIRST,
  );
  readonly whyNotLower = $derived.by(() =>
    this.proposal ? this.#room.whyNot({ type: 'tic.lower', proposal: this.proposal.id }) : null,
  );

  /** The field of their pip turn. A GM who stands in may have typed there for someone else. */
  get turnWords(): SavedText | null {
    return this.#room.character?.id === this.character.id ? turnWordsOf(this.#room) : null;
  }

  whyNotTap(choice: Choice): string | null {
    return this.#room.whyNot(this.#tapCommand(choice));
  }

  async tap(choice: Choice): Promise<void> {
    if (!this.call && !this.proposal) {
      this.#picked = choice;
      this.#pickedAt = Date.now();
      return;
    }
    if (choice === this.selected) return;
    this.#picked = null;
    this.#tapped = choice;
    const isFirst = !this.attempt;
    await this.#sendTap(choice);
    if (this.#tapped === choice) this.#tapped = null;
    if (isFirst) this.#borrowTurnWords();
    await this.#answered();
    // Words that were typed before the Choice now have something to go with.
    await this.words.save();
  }

  async declare(): Promise<void> {
    const choice = this.#picked;
    if (!choice) return;
    const declared = { character: this.character.id, choice, ...this.words.edit };
    if (!(await this.words.sendWith({ type: 'tic.declare', ...declared }))) return;
    this.#picked = null;
    this.answeredHere = true;
  }

  /** Words that were typed before Help go at once, since the roll may follow at once. */
  async helped(): Promise<void> {
    await this.#answered();
    if (this.helps) await this.words.save();
  }

  /** Help that takes a pip turn takes the words that were written for that turn. */
  async #answered(): Promise<void> {
    this.answeredHere = true;
    const { turnWords } = this;
    const { game } = this.#room;
    const character = this.character.id;
    const helpsWithoutWords =
      pipTurnOf(game, character)?.kind === 'assist' && intentOf(game, character) === '';
    if (!helpsWithoutWords || !turnWords?.value.trim()) return;
    const clear = turnWords.clearing();
    const answer = await this.#room.send({
      type: 'tic.intend',
      character,
      intent: turnWords.value,
    });
    if (answer.status === 'done') clear();
  }

  /** The words go back into the field, for another try. */
  async lower(): Promise<void> {
    await this.words.save();
    if (!this.proposal) return;
    const { draft } = this.words;
    const { intent } = draft.values;
    const answer = await this.#room.send({ type: 'tic.lower', proposal: this.proposal.id });
    if (answer.status !== 'done') return;
    draft.forget();
    draft.change({ intent });
  }

  /** Their own roll does not take their pip turn, so the words stay in its field too. */
  #borrowTurnWords(): void {
    const { game } = this.#room;
    const { draft } = this.words;
    const mayAct = game.pips.scene?.phase === 'players' && !pipTurnOf(game, this.character.id);
    const intent = this.turnWords?.value.trim();
    if (this.attempt && mayAct && intent && draft.values.intent === '') draft.change({ intent });
  }

  /** A change of declaration can cross the call that answers it, and then counts for that call. */
  async #sendTap(choice: Choice): Promise<void> {
    const command = this.#tapCommand(choice);
    const answer = await this.#room.send(command, { quiet: true });
    if (answer.status !== 'refused') return;
    const hasCrossed = command.type === 'tic.declare' && this.attempt !== undefined;
    if (hasCrossed) await this.#room.send(this.#tapCommand(choice));
    else toasts.say(answer.message);
  }

  /** It never resists or helps by itself, since the one rolls a die and the other can cost a pip. */
  #carryPickInto(call: Call): void {
    const choice = this.#picked;
    this.#picked = null;
    if (!choice || Date.now() - this.#pickedAt > EARLY_TAP_MS) return;
    const wouldHelp = this.onlyHelps || attemptToJoin(call, this.character.id, choice);
    const isFree = !this.attempt && !wouldHelp && !this.resisting;
    if (isFree && !this.whyNotTap(choice)) void this.tap(choice);
  }

  #tapCommand(choice: Choice): Command {
    const character = this.character.id;
    if (!this.call) return { type: 'tic.declare', character, choice };
    const type = this.resisting ? 'tic.resist' : 'tic.choose';
    return { type, call: this.call.id, character, choice };
  }
}
