<!-- Leads to what is new and out of sight: what a GM is showing, a handout, or a whisper. -->
<script lang="ts">
  import Presentation from '@lucide/svelte/icons/presentation';
  import type { SpotlightShown } from '@open-stakes/rules';
  import CallAlert from '../../features/feed/CallAlert.svelte';
  import type { Unread } from '../../features/feed/unread.svelte.ts';
  import Picture from '../../features/pictures/Picture.svelte';
  import NewHandout from '../../features/prep/handouts/NewHandout.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import Cue from '../../ui/Cue.svelte';

  interface Props {
    shown: SpotlightShown | null;
    /** Null while the feed is in view. */
    unread: Unread | null;
    overStage: boolean;
  }

  const { shown, unread, overStage }: Props = $props();
  const room = getRoom();
</script>

<div class={{ overStage }}>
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
  <NewHandout />
  {#if unread}<CallAlert {unread} />{/if}
</div>

<style>
  /* While a phone's keyboard is up, the stage has no row to spare. */
  @media (height < 26rem) and (width < 34rem) {
    .overStage {
      display: none;
    }
  }
</style>
