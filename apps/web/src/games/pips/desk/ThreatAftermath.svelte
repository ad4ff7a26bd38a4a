<!-- What still stands from when a threat landed, now that it is marked otherwise. -->
<script lang="ts">
  import {
    aftermathOf,
    byId,
    countOf,
    isolateNames,
    tellDebt,
    tellEntry,
    type Aftermath,
    type ThreatShown,
  } from '@open-stakes/rules';
  import CommandButton from '../../../room/CommandButton.svelte';
  import { getRoom } from '../../../room/room.svelte.ts';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import { pipControlsOf } from '../controls.svelte.ts';

  const REVERSALS = {
    'tic.setDie': 'Remove the injury',
    'cast.tag': 'Clear the tag',
    'clock.set': 'Turn it back',
    'ledger.settle': 'Settle it',
  };

  const { threat }: { threat: ThreatShown } = $props();
  const room = getRoom();

  let looking = $state(false);
  $effect(() => (looking ? pipControlsOf(room).hold() : undefined));

  const standing = $derived(aftermathOf(room.view, room.feed, threat));

  function tell({ entry, reversal }: Aftermath): string {
    const item = 'item' in reversal && byId(room.game.ledger, reversal.item);
    return isolateNames(item ? tellDebt(room.game, item) : tellEntry(entry).headline);
  }
</script>

{#if standing.length > 0}
  <div class="notice">
    <Button small variant="quiet" onclick={() => (looking = true)}>
      {countOf(standing.length, 'consequence stays', 'consequences stay')}…
    </Button>
  </div>
{/if}
{#if looking}
  <Dialog title="{threat.danger}: the threat no longer lands" onclose={() => (looking = false)}>
    <p class="hint" role="status">
      {standing.length > 0
        ? 'This was done while it was marked Lands. Each stays unless you reverse it.'
        : 'Nothing is left of it.'}
    </p>
    {#each standing as each (each.entry.id)}
      <div class="row" role="group" aria-label={tell(each)}>
        <p class="typed told">{tell(each)}</p>
        <CommandButton small command={each.reversal}>{REVERSALS[each.reversal.type]}</CommandButton>
      </div>
    {/each}
  </Dialog>
{/if}

<style>
  .notice {
    display: grid;
  }

  .notice > :global(button.button.quiet) {
    color: var(--caution);
  }

  .told {
    flex: 1 1 10rem;
  }
</style>
