<!-- Leads to what a GM is showing, where the stage is out of sight. -->
<script lang="ts">
  import Presentation from '@lucide/svelte/icons/presentation';
  import type { SpotlightShown } from '@open-stakes/rules';
  import Picture from '../../features/pictures/Picture.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import Cue from '../../ui/Cue.svelte';

  const { shown }: { shown: SpotlightShown | null } = $props();
  const room = getRoom();
</script>

<div aria-live="polite">
  {#if shown}
    <Cue label="On the stage" verb="Look" onfollow={() => (room.pane = 'table')}>
      {#snippet sign()}
        <Presentation size={18} />
        {#if shown.picture}<Picture image={shown.picture} alt="" />{/if}
      {/snippet}
      {shown.to ? 'Shown to some' : 'Shown to all'}: <bdi>{shown.title || 'a picture'}</bdi>
    </Cue>
  {/if}
</div>
