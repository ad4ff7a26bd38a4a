<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import type { PreviousMoment } from '@open-stakes/protocol';
  import { lastSlideOf, type Showing } from '@open-stakes/rules';
  import CommandButton from '../../room/CommandButton.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import { timeFor } from './pace.ts';

  const { showing, moment }: { showing: Showing; moment: PreviousMoment | undefined } = $props();
  const room = getRoom();

  const { id, slide } = $derived(showing);
  const isLast = $derived(slide === lastSlideOf(showing));
  const isTurning = $derived(!showing.held);
  const time = $derived(timeFor(moment));

  function turnTo(next: number) {
    return { type: 'previously.turn', showing: id, slide: next } as const;
  }

  $effect(() => {
    if (!isTurning || isLast) return;
    const next = turnTo(slide + 1);
    const timer = setTimeout(() => void room.send(next, { quiet: true }), time);
    return () => clearTimeout(timer);
  });
</script>

<div class="row">
  <CommandButton variant="quiet" icon={ChevronLeft} aria-label="Back" command={turnTo(slide - 1)} />
  <CommandButton
    variant="quiet"
    icon={isTurning ? Pause : Play}
    aria-label={isTurning ? 'Hold this moment' : 'Play on'}
    command={{ type: 'previously.hold', showing: id, held: isTurning }}
  />
  <CommandButton
    variant="quiet"
    icon={ChevronRight}
    aria-label="Next"
    command={turnTo(slide + 1)}
  />
  <CommandButton
    variant={isLast ? 'primary' : 'quiet'}
    command={{ type: 'previously.stop', showing: id }}
  >
    {isLast ? 'On with the story' : 'Stop'}
  </CommandButton>
</div>

<style>
  div {
    justify-content: center;
    padding: var(--space-1) var(--space-2);
    background: var(--sunken);
  }
</style>
