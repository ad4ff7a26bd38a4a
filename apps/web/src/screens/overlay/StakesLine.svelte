<script lang="ts">
  import {
    byId,
    CHOICE_NAMES,
    listOf,
    membersOf,
    STAKES_NAMES,
    type Attempt,
    type Call,
    type DieSize,
    type RolledDie,
  } from '@open-stakes/rules';
  import { getRoom } from '../../room/room.svelte.ts';
  import { colorOf } from '../../games/tic/look.ts';
  import Die from '../../ui/dice/Die.svelte';

  interface Props {
    stakes: DieSize;
    /** Empty until the Stakes are rolled. */
    results: readonly RolledDie[];
    call?: Call;
    tumbling?: boolean;
  }

  const { stakes, results, call, tumbling = false }: Props = $props();
  const room = getRoom();

  const dice = $derived(results.length > 0 ? results : [{ sides: stakes, face: null }]);

  function namesIn(attempt: Attempt): string {
    const members = membersOf(attempt).map((member) => byId(room.game.characters, member));
    return listOf(members.map((member) => member?.name ?? ''));
  }
</script>

<div class="row stakes">
  {#each dice as { sides, face } (sides)}
    <Die {sides} {face} gold size={dice.length > 1 ? '3rem' : '4.5rem'} {tumbling} />
  {/each}
  <div>
    <p class="eyebrow">Stakes{call?.lethal ? ' · Lethal' : ''}</p>
    <p class="display size">d{stakes} · {STAKES_NAMES[stakes]}</p>
  </div>
</div>
{#if call?.reason}<p class="typed reason">{call.reason}</p>{/if}
{#each call?.attempts ?? [] as attempt (attempt.lead.character)}
  <p>
    <bdi>{namesIn(attempt)}</bdi>:
    <strong class="display" style:color={colorOf(attempt.choice)}>
      {CHOICE_NAMES[attempt.choice]}
    </strong>
  </p>
{/each}

<style>
  .stakes {
    gap: var(--space-2) var(--space-3);
  }

  .size {
    color: var(--gold);
    font-size: var(--text-lg);
    font-weight: 600;
  }

  .reason {
    display: -webkit-box;
    overflow: hidden;
    color: var(--text-soft);
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
</style>
