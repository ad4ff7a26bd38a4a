<script lang="ts">
  import CommandButton from '../../room/CommandButton.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import FetchStatus from '../files/FetchStatus.svelte';
  import { Transfer } from '../files/transfer.svelte.ts';
  import TransferStatus from '../files/TransferStatus.svelte';
  import { listPictures } from '../pictures/listing.ts';
  import PictureGrid from '../pictures/PictureGrid.svelte';
  import { prepUploads } from './add-pictures.ts';
  import AddPictures from './AddPictures.svelte';
  import DeleteButton from './library/DeleteButton.svelte';

  const amount = new Intl.NumberFormat('en', { maximumSignificantDigits: 2 });

  const room = getRoom();
  const deletion = new Transfer();
  const uploads = prepUploads(room);
  const fetched = listPictures(room, () => uploads.stored);
  const { spotlight } = $derived(room.view);

  function inBytes(bytes: number): string {
    return bytes < 1e6 ? `${amount.format(bytes / 1e3)} kB` : `${amount.format(bytes / 1e6)} MB`;
  }

  async function remove(image: string) {
    await deletion.run(() => room.client.request(`images/${image}`, { method: 'DELETE' }));
    await fetched.load();
  }
</script>

<div class="row"><AddPictures to="pictures" /></div>
<FetchStatus {fetched} />
{#if fetched.value}
  {const { images, space } = $derived(fetched.value)}
  {const taken = $derived(images.reduce((sum, { size }) => sum + size, 0))}
  <div class="stack space">
    <label class="stack hint">
      {inBytes(taken)} of {inBytes(space)} used
      <progress value={taken} max={space}></progress>
    </label>
    <p class="hint">
      {#if images.length === 0}
        Pictures that you add to scenes, handouts and characters are listed here.
      {:else}
        Unused pictures make way by themselves when the space runs out. One that you delete is gone
        from every scene, handout and portrait.
      {/if}
    </p>
  </div>
  <TransferStatus transfer={deletion} label="Deleting" />
  <PictureGrid {images}>
    {#snippet caption({ id, size, revealed, used })}
      <p class="hint">
        {inBytes(size)} · {revealed ? 'Shown' : 'Private'}{used ? '' : ' · Unused'}
      </p>
      <div class="row">
        {#if spotlight?.picture === id}
          <CommandButton small command={{ type: 'spotlight.end', spotlight: spotlight.id }}>
            Stop showing
          </CommandButton>
        {:else}
          <CommandButton small command={{ type: 'spotlight.show', picture: id }}>
            Show to all
          </CommandButton>
        {/if}
        <DeleteButton ondelete={() => remove(id)} />
      </div>
    {/snippet}
  </PictureGrid>
{/if}

<style>
  .space,
  label {
    gap: var(--space-2);
  }

  progress {
    width: 100%;
    accent-color: var(--gold);
  }
</style>
