<script lang="ts">
  import { describeRoom, RoomError } from '@open-stakes/client';
  import { formatLink } from '@open-stakes/protocol';
  import { linkWith } from '../../features/people/links.ts';
  import QrCode from '../../features/people/QrCode.svelte';
  import { getRoom } from '../../room/room.svelte.ts';

  const REPLACED = 'The player link has been replaced. Open the new TV link to show its code.';

  const { key }: { key: string } = $props();
  const room = getRoom();

  /** The GM may have replaced the player link since this page was opened. */
  async function stillOpens(): Promise<boolean> {
    try {
      await describeRoom(formatLink({ ...room.client.link, key }));
      return true;
    } catch (error) {
      return !(error instanceof RoomError && error.code === 'bad-key');
    }
  }
</script>

<section class="stack" aria-label="Join the game">
  <h2>Join the game</h2>
  {#await stillOpens() then opens}
    {#if opens}
      <QrCode link={linkWith(room, key)} label="Player link" />
      <p>
        {room.view.access.locked
          ? 'The room is locked to new players.'
          : 'Point your phone’s camera at the code.'}
      </p>
    {:else}
      <p>{REPLACED}</p>
    {/if}
  {/await}
</section>

<style>
  section {
    --qr-size: 100%;

    grid-area: 2 / 2;
    justify-content: center;
    width: min(16rem, 40vw);
    padding: var(--space-5);
    border-inline-start: 1px solid var(--line);
    background: var(--surface);
    text-align: center;
    text-wrap: balance;
  }

  h2 {
    font-size: var(--text-xl);
  }
</style>
