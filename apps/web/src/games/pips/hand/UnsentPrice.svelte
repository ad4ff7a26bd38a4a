<!-- The GM accepted an offer while its player was still writing the price. -->
<script lang="ts">
  import { purposeOf, type PipScene } from '@open-stakes/rules';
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

  const words = $derived(draft.text.value.trim());
  const struck = $derived(
    room.feed.findLast(
      (entry) =>
        entry.scene === scene.id &&
        !entry.mark &&
        entry.body.kind === 'pips.bargained' &&
        entry.body.who.id === character,
    ),
  );
  /** Words that both sides have agreed to are not for a draft to replace. */
  const isUnworded = $derived(struck && !purposeOf(struck.body)?.intent);
</script>

{#if words && struck}
  <div role="group" aria-label="A price that was not sent">
    <p class="typed"><b>Not sent:</b> <bdi>{words}</bdi></p>
    {#if isUnworded}<CommandButton
        small
        command={{ type: 'feed.describe', entry: struck.id, intent: words }}
        ondone={draft.clear}
      >
        Make it the price
      </CommandButton>{/if}
    <Button small variant="quiet" onclick={draft.clear}>Discard</Button>
  </div>
{/if}

<style>
  div {
    display: flex;
    align-items: center;
    gap: var(--space-1);
  }

  p {
    flex: 1;
    min-width: 0;
    max-height: 2.6em;
    overflow: hidden;
    color: var(--caution);
    font-size: var(--text-xs);
    line-height: 1.3;
  }
</style>
