<script lang="ts">
  import ImageIcon from '@lucide/svelte/icons/image';
  import * as z from 'zod/mini';
  import { Transfer } from '../files/transfer.svelte.ts';
  import TransferStatus from '../files/TransferStatus.svelte';
  import DeleteButton from './library/DeleteButton.svelte';
  import { Fetched } from './library/fetched.svelte.ts';
  import FetchStatus from './library/FetchStatus.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import Thumbnail from '../pictures/Thumbnail.svelte';

  const listing = z.object({
    images: z.array(
      z.object({ id: z.string(), size: z.number(), revealed: z.boolean(), used: z.boolean() }),
    ),
    space: z.number(),
  });
  const amount = new Intl.NumberFormat('en', { maximumSignificantDigits: 2 });

  const room = getRoom();
  const deletion = new Transfer();
  let deletions = $state(0);
  const fetched = new Fetched(room, listing, () => ({ path: 'images', revision: deletions }));

  function inBytes(bytes: number): string {
    return bytes < 1e6 ? `${amount.format(bytes / 1e3)} kB` : `${amount.format(bytes / 1e6)} MB`;
  }

  async function remove(image: string) {
    await deletion.run(() => room.client.request(`images/${image}`, { method: 'DELETE' }));
    deletions++;
  }
</script>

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
  <ul class="bare-list">
    {#each images as { id, size, revealed, used }, index (id)}
      <li class="card stack" aria-label="Picture {index + 1}">
        <Thumbnail image={id} icon={ImageIcon} />
        <p class="hint">
          {inBytes(size)} · {revealed ? 'Shown' : 'Private'}{used ? '' : ' · Unused'}
        </p>
        <div class="row"><DeleteButton ondelete={() => remove(id)} /></div>
      </li>
    {/each}
  </ul>
{/if}

<style>
  .space,
  label,
  li {
    gap: var(--space-2);
  }

  progress {
    width: 100%;
    accent-color: var(--gold-fill);
  }

  ul {
    --thumbnail-size: 100%;

    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(9.5rem, 1fr));
    gap: var(--space-2);
  }

  li {
    padding: var(--space-2);
  }
</style>
