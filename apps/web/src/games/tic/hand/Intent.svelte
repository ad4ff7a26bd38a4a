<!-- What the player is trying to do, and how they say so when nobody has called on them. -->
<script lang="ts">
  import { byId, callToAnswer } from '@open-stakes/rules';
  import WordsField from '../../../room/purpose/WordsField.svelte';
  import { getRoom } from '../../../room/room.svelte.ts';
  import Button from '../../../ui/Button.svelte';
  import { toasts } from '../../../ui/toasts.svelte.ts';
  import type { Hand } from './hand.svelte.ts';

  const PAUSE_IN_TYPING_MS = 900;

  const { hand }: { hand: Hand } = $props();
  const room = getRoom();

  const { call, proposal, character } = $derived(hand);
  const mayDeclare = $derived(!call && !proposal);
  const answers = $derived(callToAnswer(room.game, character.id) !== undefined && !hand.onlyHelps);
  const helps = $derived(hand.attempt !== undefined && !hand.leads);
  const { draft } = $derived(hand.words);

  // A helper has no Roll to send their words with, and someone else's may come at any time.
  $effect(() => {
    if (!helps || draft.changes.intent === undefined || draft.conflicts.length > 0) return;
    const timer = setTimeout(() => void hand.words.save(), PAUSE_IN_TYPING_MS);
    return () => clearTimeout(timer);
  });

  // Words that missed their roll must not turn up on the next one.
  $effect(() =>
    room.onReveal((entries) => {
      const helped = entries.some(
        ({ body }) => body.kind === 'tic.roll' && byId(body.helpers, character.id),
      );
      if (!helped || !draft.hasChanges || hand.call) return;
      toasts.say(`The die was rolled before you had finished: “${draft.values.intent}”`);
      draft.forget();
    }),
  );

  function declare() {
    return hand.whyNotDeclare ? toasts.say(hand.whyNotDeclare) : hand.declare();
  }

  // On a phone the feed is behind a tab, and the declaration would just vanish.
  $effect(() =>
    room.onReveal((entries) => {
      for (const { body } of room.isGm ? [] : entries) {
        const isAnswer = body.kind === 'tic.yes' || body.kind === 'proposal.not-now';
        if (!isAnswer || body.who?.id !== character.id) continue;
        toasts.say(`The GM says ${body.kind === 'tic.yes' ? 'yes: no roll needed' : 'not now'}.`);
      }
    }),
  );
</script>

{#if !call || proposal || answers || helps}
  <div class={['row', { answers: call }]}>
    <WordsField
      words={hand.words}
      field="intent"
      label="What are you trying to do?"
      onenter={mayDeclare ? declare : undefined}
    />
    {#if !call || proposal}
      <Button
        variant={mayDeclare && hand.selected ? 'primary' : 'plain'}
        aria-keyshortcuts={mayDeclare ? 'R' : undefined}
        whyNot={mayDeclare ? hand.whyNotDeclare : hand.whyNotLower}
        onclick={() => (mayDeclare ? hand.declare() : hand.lower())}
      >
        {mayDeclare ? 'Declare' : 'Take back'}
      </Button>
    {/if}
  </div>
{/if}

<style>
  div {
    flex: 4 1 7rem;
    flex-wrap: nowrap;
    gap: inherit;
    align-items: start;
  }

  div :global(input) {
    text-overflow: ellipsis;
  }

  /* Beside Roll it is too short to write in, so it takes a line where a phone has one to spare. */
  @media (width < 34rem) and (height >= 40rem), (height < 30rem) {
    .answers {
      flex-basis: 100%;
    }
  }
</style>
