<script lang="ts">
  import {
    CHOICE_NAMES,
    intentOfAttempt,
    listOf,
    STAKES_NAMES,
    type CallShown,
    type StakesShown,
  } from '@open-stakes/rules';
  import { colorOf } from '../../games/tic/look.ts';
  import Die from '../../ui/dice/Die.svelte';

  interface Props {
    stakes: StakesShown;
    called?: CallShown | undefined;
    tumbling?: boolean;
  }

  const { stakes, called, tumbling = false }: Props = $props();

  const size = $derived(stakes.stakes);
  const dice = $derived(stakes.dice.length > 0 ? stakes.dice : [{ sides: size, face: null }]);
</script>

<div class="row stakes">
  {#each dice as { sides, face } (sides)}
    <Die
      {sides}
      {face}
      symbol={face === null ? '?' : undefined}
      gold
      size={dice.length > 1 ? '3rem' : '4.5rem'}
      {tumbling}
    />
  {/each}
  <div>
    <p class="eyebrow">
      {stakes.healing ? 'Healing Stakes' : 'Stakes'}{called?.call.lethal ? ' · Lethal' : ''}
    </p>
    <p class="display size">
      {stakes.resisted ? 'The die that resists' : `d${size} · ${STAKES_NAMES[size]}`}
    </p>
  </div>
</div>
{#if called?.call.reason}<p class="typed reason">{called.call.reason}</p>{/if}
{#each called?.declarations ?? [] as { attempt, party, prospect } (attempt.lead.character)}
  {const names = $derived(party.map(({ name }) => name))}
  <p>
    <bdi>{listOf(names)}</bdi>:
    <strong class="display" style:color={colorOf(attempt.choice)}>
      {CHOICE_NAMES[attempt.choice]}
    </strong>
    {#if attempt.chaos}against {prospect.against.face}{/if}
  </p>
  {#if intentOfAttempt(attempt)}<p class="typed reason">{intentOfAttempt(attempt)}</p>{/if}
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
