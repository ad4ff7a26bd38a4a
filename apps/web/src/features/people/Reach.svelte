<script lang="ts">
  import { getRoom } from '../../room/room.svelte.ts';
  import Select from '../../ui/Select.svelte';
  import { network, reachOf } from '../joining/address.svelte.ts';
  import Part from './Part.svelte';

  const room = getRoom();

  const reach = $derived(reachOf(room));
  const options = $derived(
    network.addresses.map((value) => ({ value, label: new URL(value).host })),
  );
</script>

{#if reach === 'this-computer'}
  <Part title="Let others reach this room">
    <p>For now, these links work only on this computer.</p>
    <ol>
      <li>Stop the server with Ctrl-C, and leave this tab open.</li>
      <li>Start it again with <code>npm start -- --host 0.0.0.0</code></li>
      <li>The links here change to ones for your Wi-Fi. You keep your seat.</li>
    </ol>
    <p class="hint">
      With Docker, or for friends elsewhere, set <code>PUBLIC_URL</code> to the address that they will
      use. “Play with friends”, in the manual, shows how to get one.
    </p>
  </Part>
{:else if reach === 'this-network'}
  <Part title="On your network">
    {#if options.length > 1}
      <Select label="Address in the links" {options} bind:value={network.address} />
    {/if}
    <p class="hint">
      These links work for devices on the same Wi-Fi. If one does not open, let the server through
      this computer’s firewall. For friends elsewhere, see “Play with friends” in the manual.
    </p>
  </Part>
{/if}

<style>
  ol {
    margin: 0;
    padding-inline-start: var(--space-5);
  }

  code {
    display: inline-block;
    padding-inline: var(--space-1);
    border-radius: var(--radius-sm);
    background: var(--sunken);
    user-select: all;
  }
</style>
