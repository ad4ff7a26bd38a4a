<!-- Holds up a new handout over the stage. A dialog would take the keys from whoever is typing. -->
<script lang="ts">
  import Scroll from '@lucide/svelte/icons/scroll';
  import X from '@lucide/svelte/icons/x';
  import type { Handout } from '@open-stakes/rules';
  import Button from '../../../ui/Button.svelte';
  import HandoutDialog from './HandoutDialog.svelte';

  interface Props {
    handout: Handout & { to?: object | undefined };
    heldUp: boolean;
    onclose: () => void;
  }

  const { handout, heldUp, onclose }: Props = $props();
  let reading = $state(false);
</script>

{#if heldUp}
  <div role="group" aria-label="New handout">
    <p>
      <span class="eyebrow">{handout.to ? 'Private handout' : 'Handout'}</span>
      <bdi class="display">{handout.title}</bdi>
    </p>
    <Button icon={Scroll} aria-haspopup="dialog" onclick={() => (reading = true)}>Look</Button>
    <Button variant="quiet" icon={X} aria-label="Not now" onclick={onclose} />
  </div>
{/if}
{#if reading}<HandoutDialog {handout} {onclose} />{/if}

<style>
  div {
    position: absolute;
    inset: var(--space-2) var(--space-2) auto;
    /* Above a board's tools. */
    z-index: 4;
    display: flex;
    align-items: center;
    gap: var(--space-1);
    max-width: 28rem;
    margin-inline: auto;
    padding: var(--space-2) var(--space-1) var(--space-2) var(--space-4);
    border: 1px solid var(--gold);
    border-radius: var(--radius);
    background: var(--raised);
    box-shadow: var(--shadow);
  }

  p {
    display: grid;
    flex: 1;
    justify-items: start;
    overflow-wrap: anywhere;
  }

  bdi {
    font-size: var(--text-lg);
    line-height: 1.2;
  }
</style>
