<script lang="ts">
  import { CHOICE_NAMES, CHOICES, STAKES_NAMES, stakesDiceOf, type Npc } from '@open-stakes/rules';
  import Badge from '../../ui/Badge.svelte';
  import Die from '../../ui/dice/Die.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import { capitalised, colorOf } from '../../games/tic/look.ts';
  import CardHeading from './CardHeading.svelte';

  const { npc }: { npc: Npc } = $props();
  const room = getRoom();

  let editing = $state(false);

  const { choiceStakes } = $derived(stakesDiceOf(room.game.tic, npc));
  const ownDice = $derived(CHOICES.filter((choice) => choiceStakes[choice]));
</script>

<li class="card stack" aria-label={npc.name}>
  <CardHeading name={npc.name} onedit={room.isGm ? () => (editing = true) : null}>
    {#snippet portrait()}<Die sides={npc.stakes} gold size="2.25rem" />{/snippet}
    {STAKES_NAMES[npc.stakes]} opposition
  </CardHeading>
  {#if ownDice.length + npc.tags.length > 0}
    <div class="row">
      {#each ownDice as choice (choice)}
        <Badge color={colorOf(choice)}>
          {CHOICE_NAMES[choice]} d{choiceStakes[choice]}{npc.broken[choice] ? ', Broken' : ''}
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
</li>

<style>
  li {
    gap: var(--space-2);
    padding: var(--space-2);
  }

  .row {
    gap: var(--space-1);
  }
</style>
