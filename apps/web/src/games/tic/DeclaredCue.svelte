<!-- A declaration is no entry until it is answered, so this tells of it where the stage is out of sight. -->
<script lang="ts">
  import { proposalsShown } from '@open-stakes/rules';
  import { getRoom } from '../../room/room.svelte.ts';
  import ChoiceLine from './ChoiceLine.svelte';
  import { colorOf } from './look.ts';

  const room = getRoom();

  const proposals = $derived(proposalsShown(room.game));
  const latest = $derived(proposals.at(-1));
</script>

{#if latest}
  <button type="button" style:--tint={colorOf(latest.choice)} onclick={() => (room.pane = 'table')}>
    <span class="clamped">
      <bdi>{latest.name}</bdi> declares: <ChoiceLine
        choice={latest.choice}
        intent={latest.intent}
      />
    </span>
    {#if proposals.length > 1}<small>and {proposals.length - 1} more</small>{/if}
  </button>
{/if}

<style>
  button {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2);
    min-height: var(--target);
    padding: var(--space-1) var(--space-3);
    border: 0;
    border-inline-start: 3px solid var(--tint);
    background: var(--raised);
    font-size: var(--text-sm);
    outline-offset: -2px;
    text-align: start;
  }

  bdi {
    font-weight: 600;
  }

  small {
    flex: none;
  }
</style>
