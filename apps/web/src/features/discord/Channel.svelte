<script lang="ts">
  import { postsToDiscord, type DiscordPosts } from '@open-stakes/rules';
  import { getRoom } from '../../room/room.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import Form from '../../ui/Form.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import TextField from '../../ui/TextField.svelte';
  import { Saving } from './saving.svelte.ts';

  const { available, onsaved }: { available: boolean; onsaved: () => Promise<void> } = $props();
  const room = getRoom();
  const saving = new Saving(room.client, 'discord', () => onsaved());

  const OPTIONS = [
    { value: 'story', label: 'Story and rolls' },
    { value: 'moves', label: 'Only whose move it is' },
  ] as const;

  let address = $state('');
  let chosen = $state<DiscordPosts>('story');
  let replacing = $state(false);
  let disconnecting = $state(false);

  const discord = $derived(room.view.discord);
  const connected = $derived(postsToDiscord(discord));
  const posts = $derived(postsToDiscord(discord) ? discord : chosen);
  const asksForAddress = $derived(available && (!connected || replacing));

  async function choose(value: DiscordPosts) {
    chosen = value;
    if (connected) await saving.put({ posts: value });
  }

  async function connect() {
    if (!(await saving.put({ address, posts }))) return;
    address = '';
    replacing = false;
  }
</script>

{#if available}
  <Segmented label="What to post" options={OPTIONS} value={posts} onchange={choose} />
{/if}
<Form>
  {#if asksForAddress}
    <TextField
      label="Webhook address"
      placeholder="https://discord.com/api/webhooks/…"
      hint="In the channel’s settings, open Integrations, then Webhooks. Make one, and choose Copy Webhook URL. Anyone who has it can post there, so it is never shown again."
      autofocus={replacing}
      bind:value={address}
    />
  {/if}
  {#if saving.problem}<p class="card" role="alert">{saving.problem}</p>{/if}
  <div class="row">
    {#if asksForAddress}
      <Button type="submit" variant="primary" onclick={connect}>Connect</Button>
    {:else if available}
      <Button onclick={() => (replacing = true)}>Change the channel</Button>
    {/if}
    {#if discord !== 'off'}
      <Button variant="quiet" onclick={() => (disconnecting = true)}>Disconnect</Button>
    {/if}
  </div>
</Form>

{#if disconnecting}
  <Confirm
    title="Disconnect Discord?"
    action="Disconnect"
    onconfirm={() => saving.delete()}
    onclose={() => (disconnecting = false)}
  >
    <p>The address and everyone’s Discord ID are erased. What has been posted stays in Discord.</p>
  </Confirm>
{/if}
