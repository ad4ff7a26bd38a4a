<!-- What the player is trying to do, and how they say so when nobody has called on them. -->
<script lang="ts">
  import { callToAnswer } from '@open-stakes/rules';
  import WordsField from '../../../room/purpose/WordsField.svelte';
  import { getRoom } from '../../../room/room.svelte.ts';
  import Button from '../../../ui/Button.svelte';
  import { toasts } from '../../../ui/toasts.svelte.ts';
  import type { Hand } from './hand.svelte.ts';

  const { hand, crowded, sharesDock }: { hand: Hand; crowded: boolean; sharesDock: boolean } =
    $props();
  const room = getRoom();

  const { call, proposal, character } = $derived(hand);
  const mayDeclare = $derived(!call && !proposal);
  const answers = $derived(callToAnswer(room.game, character.id) !== undefined && !hand.onlyHelps);

  /** Help would send words from before, so they stay in sight for the rest of that call. */
  let hadWordsIn = $state<string>();
  $effect.pre(() => {
    if (hand.words.draft.hasChanges) hadWordsIn = call?.id;
  });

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

{#if !call || proposal || answers || hand.helps || hadWordsIn === call.id}
  <div class={['row', { answers: call, crowded, sharesDock, declares: !call || proposal }]}>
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

  /* The field keeps its width beside its own button, and Help goes to the next line. */
  .declares {
    flex-basis: 13rem;
  }

  div :global(input) {
    text-overflow: ellipsis;
  }

  @container dock (width >= 40rem) {
    .answers {
      flex-basis: 12rem;
    }
  }

  /* Beside Roll it is too short to write in, so it takes a line where a phone has one to spare. */
  @media (width < 34rem) and (height >= 40rem), (height < 30rem) {
    .answers {
      flex-basis: 100%;
    }
  }

  @media (height < 30rem) and (width >= 34rem) {
    .answers.crowded {
      flex-basis: 5rem;
    }
  }

  @media (height < 26rem), (height < 44rem) and (width < 34rem) {
    .answers.sharesDock {
      flex-basis: 5rem;
    }
  }
</style>
