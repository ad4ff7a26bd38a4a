<script lang="ts">
  import {
    anyPipLeft,
    coinSideOf,
    inOrder,
    type PipPhase,
    type PipScene,
  } from '@open-stakes/rules';
  import { getRoom } from '../../../room/room.svelte.ts';
  import Coin from '../Coin.svelte';

  const { scene, phase }: { scene: PipScene; phase: PipPhase } = $props();
  const room = getRoom();

  const { pips, up, stalled } = $derived(room.moment);

  function whoseTurn(): string {
    const [first, ...others] = up;
    if (!first || others.length > 0) return 'The players act';
    return first.id === room.character?.id ? 'Your turn' : `${first.name}'s turn`;
  }

  const headline = $derived.by(() => {
    switch (phase) {
      case 'questions':
        return 'Any questions?';
      case 'rolling':
        return scene.invitedAgain ? 'The devil asks once more' : 'Roll, then deduct or bargain';
      case 'dangers':
        return 'The dangers act';
      case 'players':
        return whoseTurn();
      case 'judgement':
        return anyPipLeft(room.game) ? 'Judgement' : 'The last Judgement';
    }
  });

  // A coin stays on the stage until the scene moves on.
  const latest = $derived(
    [...room.feed, ...room.rolling].findLast(({ body }) => body.kind.startsWith('pips.')),
  );
</script>

<div class="row phase">
  {#if pips?.round}<span class="eyebrow">Round {pips.round}</span>{/if}
  <p class="display typed">{inOrder(headline)}</p>
  {#if room.isGm && phase === 'dangers' && pips && scene.dangers.length > 0}
    <span class="eyebrow">{pips.threats.length} of up to {pips.dangerLevel}</span>
  {/if}
  {#if latest?.body.kind === 'pips.coin' && !latest.mark}
    {const tumbling = $derived(room.rolling.includes(latest))}
    <span class="row">
      {#key latest.id}<Coin dice={latest.body.dice} {tumbling} />{/key}
      <span class={['eyebrow', { tumbling }]} aria-hidden="true">
        {coinSideOf(latest.body.dice)}
      </span>
    </span>
  {/if}
</div>
{#if stalled}<p class="hint typed stalled">{inOrder(stalled)}.</p>{/if}

<style>
  .phase {
    justify-content: center;
    gap: 0 var(--space-3);
    text-align: center;
  }

  .tumbling {
    visibility: hidden;
  }

  .stalled {
    text-align: center;
  }

  .display {
    font-size: clamp(var(--text-md), 6cqh, var(--text-xl));
    font-style: italic;
    font-weight: 500;
  }
</style>
