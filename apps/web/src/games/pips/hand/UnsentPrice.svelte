<!-- The GM accepted an offer while its player was still writing the price. -->
<script lang="ts">
  import { byId, priceInWords, purposeOf, type PipScene } from '@open-stakes/rules';
  import CommandButton from '../../../room/CommandButton.svelte';
  import { getRoom } from '../../../room/room.svelte.ts';
  import Button from '../../../ui/Button.svelte';
  import type { PriceDraft } from './price-draft.svelte.ts';

  interface Props {
    scene: PipScene;
    character: string;
    draft: PriceDraft;
  }

  const { scene, character, draft }: Props = $props();
  const room = getRoom();

  const text = $derived(draft.text.value.trim());
  const unsent = $derived(priceInWords({ text, stepDown: draft.stepDown }));
  const owed = $derived(
    room.feed.findLast(
      ({ body, ...entry }) =>
        entry.scene === scene.id &&
        body.kind === 'pips.bargained' &&
        body.who.id === character &&
        byId(room.game.ledger, body.bargain),
    ),
  );
  /** Agreed words are not for a draft to replace. */
  const takesWords = $derived(owed && text !== '' && !purposeOf(owed.body)?.intent);
</script>

{#if unsent && owed}
  <div role="group" aria-label="A price that was not sent">
    <p class="typed clamped"><b>Not sent:</b> <bdi>{unsent}</bdi></p>
    {#if takesWords}
      <CommandButton
        small
        command={{ type: 'feed.describe', entry: owed.id, intent: text }}
        ondone={draft.clear}
      >
        {draft.stepDown ? 'Add only its words' : 'Make it the price'}
      </CommandButton>
    {/if}
    <Button small variant="quiet" onclick={draft.clear}>Discard</Button>
  </div>
  {#if draft.stepDown}
    <p class="hint">
      To change which die steps down, {room.isGm ? '' : 'ask the GM to '}undo the bargain.
    </p>
  {/if}
{/if}

<style>
  div {
    display: flex;
    align-items: center;
    gap: var(--space-1);
  }

  p {
    font-size: var(--text-xs);
    line-height: 1.3;
  }

  .typed {
    --lines: 3;

    flex: 1;
    min-width: 0;
    color: var(--caution);
  }

  /* It waits while a phone's keyboard is up, so that Act stays in view. */
  @media (height < 26rem) and (width < 34rem) {
    div,
    .hint {
      display: none;
    }
  }
</style>
