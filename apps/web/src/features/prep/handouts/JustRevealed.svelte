<!-- Tells a player of a new handout, and opens it if they ask. -->
<script lang="ts">
  import Scroll from '@lucide/svelte/icons/scroll';
  import type { Handout } from '@open-stakes/rules';
  import Cue from '../../../ui/Cue.svelte';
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
  <Cue label="New handout" verb="Look" onfollow={() => (reading = true)} ondismiss={onclose}>
    {#snippet sign()}<Scroll size={18} />{/snippet}
    {handout.to ? 'Private handout' : 'Handout'}: <bdi>{handout.title}</bdi>
  </Cue>
{/if}
{#if reading}<HandoutDialog {handout} {onclose} />{/if}
