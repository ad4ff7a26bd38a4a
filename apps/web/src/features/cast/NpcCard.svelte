<script lang="ts">
  import {
    CHOICE_NAMES,
    CHOICES,
    STAKES_NAMES,
    stakesDiceOf,
    stakesDieFor,
    type Npc,
  } from '@open-stakes/rules';
  import Badge from '../../ui/Badge.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import { capitalised, colorOf } from '../../games/tic/look.ts';
  import Card from './Card.svelte';

  const { npc, full }: { npc: Npc; full: boolean } = $props();
  const room = getRoom();

  let editing = $state(false);

  const dice = $derived(stakesDiceOf(room.game.tic, npc));
  const ownDice = $derived(
    CHOICES.filter((choice) => npc.broken[choice] ?? npc.choiceStakes[choice]),
  );
</script>

<Card character={npc} {full} onedit={room.isGm ? () => (editing = true) : null}>
  {#snippet line()}
    {#if npc.ownDice}{STAKES_NAMES[npc.stakes]} opposition, d{npc.stakes}{/if}
  {/snippet}
  {#if full && npc.line}<p class="display line typed">{npc.line}</p>{/if}
  {#if ownDice.length + npc.tags.length > 0}
    <div class="row">
      {#each ownDice as choice (choice)}
        <Badge color={colorOf(choice)}>
          {CHOICE_NAMES[choice]} d{stakesDieFor(dice, choice)}{npc.broken[choice] ? ', Broken' : ''}
        </Badge>
      {/each}
      {#each npc.tags as tag (tag)}<Badge color="var(--bad)">{capitalised(tag)}</Badge>{/each}
    </div>
  {/if}
  {#if editing && room.isGm}
    <Lazy
      load={() => import('./NpcDialog.svelte')}
      props={{ npc, onclose: () => (editing = false) }}
    />
  {/if}
</Card>

<style>
  .line {
    font-size: var(--text-sm);
    font-style: italic;
    line-height: 1.3;
  }

  .row {
    gap: var(--space-1);
  }
</style>
