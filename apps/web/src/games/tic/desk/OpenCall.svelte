<script lang="ts">
  import { byId, listOf, needsRollOff, type Call } from '@open-stakes/rules';
  import Button from '../../../ui/Button.svelte';
  import CommandButton from '../../../room/CommandButton.svelte';
  import { getRoom } from '../../../room/room.svelte.ts';
  import AttemptRulings from './AttemptRulings.svelte';
  import AmendDialog from './AmendDialog.svelte';
  import StandInDialog from './StandInDialog.svelte';

  const MOST_NAMED = 3;

  const { call }: { call: Call } = $props();
  const room = getRoom();

  let dialog = $state<'amend' | 'stand-in' | null>(null);
  const dialogProps = $derived({ call, onclose: () => (dialog = null) });

  const names = $derived(call.characters.map((id) => byId(room.game.characters, id)?.name ?? ''));
  const called = $derived(names.length > MOST_NAMED ? `${names.length} characters` : listOf(names));
  const title = $derived(`${call.healing ? 'Healing roll for' : 'Call to'} ${called || 'anyone'}`);
  const closeEarly = $derived({ type: 'tic.closeEarly', call: call.id } as const);
</script>

<div class="row call" role="group" aria-label={title}>
  <p class="typed">{title}</p>
  {#each call.attempts as attempt (attempt.lead.character)}
    <AttemptRulings {call} {attempt} />
  {/each}
  {#if needsRollOff(room.game, call)}
    <CommandButton small command={{ type: 'tic.rollOff', call: call.id }}>Roll off</CommandButton>
  {/if}
  {#if !room.whyNot(closeEarly)}
    <CommandButton small command={closeEarly}>Go on without the rest</CommandButton>
  {/if}
  <Button small variant="quiet" onclick={() => (dialog = 'stand-in')}>Act for a player</Button>
  <Button small variant="quiet" onclick={() => (dialog = 'amend')}>Change</Button>
  <CommandButton small variant="quiet" command={{ type: 'tic.withdraw', call: call.id }}>
    Withdraw
  </CommandButton>
</div>

{#if dialog === 'amend'}
  <AmendDialog {...dialogProps} />
{:else if dialog === 'stand-in'}
  <StandInDialog {...dialogProps} />
{/if}

<style>
  .call {
    gap: var(--space-1) 0;
    padding: var(--space-1) var(--space-1) var(--space-1) var(--space-3);
    border-inline-start: 2px solid var(--gold);
    border-radius: var(--radius-sm);
    background: var(--raised);
  }

  p {
    flex: 1 1 6rem;
    font-size: var(--text-sm);
    font-weight: 600;
  }

  @container dock (width < 30rem) {
    .call {
      gap: 0;
      padding: 0 0 0 var(--space-2);
    }

    p {
      flex-basis: 4rem;
      font-size: var(--text-xs);
      line-height: 1.2;
    }

    .call > :global(.button.small) {
      padding-inline: 0.375rem;
      font-size: var(--text-xs);
    }
  }
</style>
