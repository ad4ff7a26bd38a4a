<script lang="ts">
  import Checkbox from '../../ui/Checkbox.svelte';
  import CopyField from '../../ui/CopyField.svelte';
  import Disclosure from '../../ui/Disclosure.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import { overlayLink } from './links.ts';
  import { OVERLAY_PARTS } from './overlay-parts.ts';

  const LABELS = {
    stakes: 'Stakes and roll',
    cast: 'Cast',
    feed: 'Feed',
    clocks: 'Clocks',
    debts: 'Debts',
    handouts: 'Handouts',
  };

  const room = getRoom();
  const wanted = $state({
    stakes: true,
    cast: true,
    feed: true,
    clocks: false,
    debts: false,
    handouts: false,
  });

  const parts = $derived(OVERLAY_PARTS.filter((part) => wanted[part]));
  const link = $derived(parts.length > 0 ? overlayLink(room, parts) : null);
</script>

<Disclosure summary="Overlay for a stream">
  <fieldset>
    <legend class="hint">What the overlay shows</legend>
    <div class="row">
      {#each OVERLAY_PARTS as part (part)}
        <Checkbox label={LABELS[part]} bind:checked={wanted[part]} />
      {/each}
    </div>
  </fieldset>
  {#if link}
    <CopyField
      label="Overlay link"
      value={link}
      hint="In OBS, add a Browser source with this link, as large as your canvas. It shows only what spectators see."
    />
  {:else}
    <p class="hint">Pick at least one part.</p>
  {/if}
</Disclosure>

<style>
  .row {
    column-gap: var(--space-5);
  }
</style>
