<script lang="ts">
  import { getRoom } from '../../room/room.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import FetchStatus from '../files/FetchStatus.svelte';
  import { listPictures } from './listing.ts';
  import PictureGrid from './PictureGrid.svelte';

  const { onchoose, onclose }: { onchoose: (image: string) => void; onclose: () => void } =
    $props();
  const fetched = listPictures(getRoom());

  function choose(image: string) {
    onchoose(image);
    onclose();
  }
</script>

<Dialog title="The room's pictures" shape="wide" {onclose}>
  <FetchStatus {fetched} />
  {#if fetched.value?.images.length === 0}
    <p class="hint">The room has no pictures yet.</p>
  {:else if fetched.value}
    <PictureGrid images={fetched.value.images.toReversed()}>
      {#snippet caption({ id })}
        <Button small onclick={() => choose(id)}>Use this one</Button>
      {/snippet}
    </PictureGrid>
  {/if}
</Dialog>
