// Whoever helps or waits has no Roll to send their words with, and a roll can come from elsewhere.
import { byId, pipTurnOf, purposeOf, traitsOf, type FeedEntry } from '@open-stakes/rules';
import { untrack } from 'svelte';
import type { Room } from '../../../room/room.svelte.ts';
import { messageTextOf } from '../../../room/shared-texts.ts';
import { toasts } from '../../../ui/toasts.svelte.ts';
import type { Hand } from './hand.svelte.ts';

/** Each save is an undo step, so it waits for more than a breath. */
const PAUSE_IN_TYPING_MS = 1500;
const MISSED = 'The die was rolled before you had finished. Your words are in the message box.';
const LET_GO = 'You are no longer helping.';
const LET_GO_WITH_WORDS = `${LET_GO} Your words are kept for another try.`;

/** Sends such words as they are typed, and tells a helper of any that no roll takes. */
export function lookAfterWaitingWords(room: Room, hand: Hand): void {
  const { draft } = hand.words;
  /** What the table holds of this helper's words. Null unless they help, and once that is used. */
  let given: string | null = null;
  let tookTheirTurn = false;

  function isRollWithHelp({ body }: FeedEntry): boolean {
    return body.kind === 'tic.roll' && byId(body.helpers, hand.character.id) !== undefined;
  }

  function usesWordsUp(entry: FeedEntry): boolean {
    const { body } = entry;
    return isRollWithHelp(entry) || body.kind === 'tic.yes' || traitsOf(body).turnsScene === true;
  }

  function giveBack(): void {
    // Words that were taken down in a pause stay down.
    const isLetGo = given !== null && !hand.attempt && !room.view.safety.paused;
    if (isLetGo && given) {
      const intent = draft.changes.intent ?? given;
      const { turnWords } = hand;
      if (tookTheirTurn && turnWords?.value.trim() === '') {
        turnWords.value = intent;
        draft.forget();
      } else draft.change({ intent });
      toasts.say(LET_GO_WITH_WORDS);
    } else if (isLetGo && hand.call) toasts.say(LET_GO);
    given = null;
  }

  const unsentWords = followUnsentWords(hand);
  $effect(() => {
    if (!hand.waitsOnOthers || unsentWords() === undefined || draft.conflicts.length > 0) return;
    const timer = setTimeout(() => void hand.words.saveQuietly(), PAUSE_IN_TYPING_MS);
    return () => clearTimeout(timer);
  });

  $effect(() => {
    if (hand.helps && !hand.proposal) {
      given = draft.stored.intent;
      tookTheirTurn = pipTurnOf(room.game, hand.character.id)?.kind === 'assist';
      untrack(() => [LET_GO, LET_GO_WITH_WORDS].forEach((notice) => toasts.withdraw(notice)));
    } else untrack(giveBack);
  });

  const onmissed = keepMissedWords(room, hand);
  $effect(() =>
    room.onReveal((entries) => {
      if (entries.some(usesWordsUp)) given = null;
      const hasOwnRollToMake = hand.call && !hand.onlyHelps;
      if (entries.some(isRollWithHelp) && !hasOwnRollToMake) onmissed();
    }),
  );
  followOwnRoll(room, hand, unsentWords, onmissed);
}

/** Gives the function that reads what was typed for the present Choice, and is not yet sent. */
function followUnsentWords(hand: Hand): () => string | undefined {
  const { draft } = hand.words;
  const hasAnswered = $derived(hand.attempt !== undefined);
  /** What lay in the field before the Choice. It is not for another device's answer. */
  let leftOver: string | undefined;
  $effect(() => {
    if (hasAnswered) leftOver = untrack(() => draft.changes.intent);
  });

  return () => {
    const { intent } = draft.changes;
    return hand.answeredHere || intent !== leftOver ? intent : undefined;
  };
}

/**
 * Words that missed their roll must not turn up on the next one, so they move to the message box
 * once their sentence is finished. Gives the function that says that a roll was missed.
 */
function keepMissedWords(room: Room, hand: Hand): () => void {
  const { draft } = hand.words;
  let hasMissed = $state(false);

  function moveToMessageBox(words: string): void {
    const box = messageTextOf(room);
    box.value = `${box.value}\n${words}`.trim();
    draft.forget();
    toasts.say(MISSED);
  }

  $effect(() => {
    if (!hasMissed) return;
    const { intent } = draft.changes;
    if (intent === undefined || hand.attempt || hand.proposal) {
      hasMissed = false;
      return;
    }
    const timer = setTimeout(() => moveToMessageBox(intent), PAUSE_IN_TYPING_MS);
    return () => clearTimeout(timer);
  });

  return () => (hasMissed = true);
}

/** When another device or the GM rolls this Choice, the words that were typed for it go after it. */
function followOwnRoll(
  room: Room,
  hand: Hand,
  unsentWords: () => string | undefined,
  onmissed: () => void,
): void {
  /** What the table holds of this Choice's words. Null unless they lead one. */
  let saved: string | null = null;
  $effect(() => {
    saved = hand.leads ? hand.words.draft.stored.intent : null;
  });

  $effect(() =>
    room.onReveal((entries) => {
      const intent = unsentWords();
      const roll = entries.find(
        ({ body }) => body.kind === 'tic.roll' && body.who.id === hand.character.id,
      );
      if (!roll || saved === null || intent === undefined) return;
      if (purposeOf(roll.body)?.intent !== saved) return onmissed();
      void hand.words.sendWith({ type: 'feed.describe', entry: roll.id, intent });
    }),
  );
}
