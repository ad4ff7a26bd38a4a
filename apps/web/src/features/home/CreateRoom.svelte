<script lang="ts">
  import { createRoom, RoomError } from '@open-stakes/client';
  import { parseLink, type CreatedRoom } from '@open-stakes/protocol';
  import { must } from '@open-stakes/rules';
  import { BASE } from '../../routes.ts';
  import Button from '../../ui/Button.svelte';
  import TextField from '../../ui/TextField.svelte';
  import { setUpPractice } from '../practice/set-up.ts';
  import { openSeat } from './open-seat.ts';

  let title = $state('');
  let password = $state('');
  let needsPassword = $state(false);
  let problem = $state<string | null>(null);

  async function openNewRoom(title: string, setUp?: (room: CreatedRoom) => Promise<void>) {
    try {
      const room = await createRoom(BASE, { title, password: password || undefined });
      await setUp?.(room);
      openSeat(must(parseLink(room.links.gm)));
    } catch (error) {
      if (!(error instanceof RoomError)) throw error;
      needsPassword ||= error.code === 'password';
      problem = error.message;
    }
  }

  function create(event: Event) {
    event.preventDefault();
    return openNewRoom(title);
  }
</script>

<form class="row">
  <TextField
    label="Room title"
    hideLabel
    placeholder="A title, if you have one"
    bind:value={title}
  />
  {#if needsPassword}
    <label class="stack">
      Host password
      <input type="password" autocomplete="current-password" bind:value={password} />
    </label>
  {/if}
  <Button type="submit" variant="primary" onclick={create}>Create a room</Button>
  <Button onclick={() => openNewRoom('Practice room', setUpPractice)}>Try it</Button>
  {#if problem}<p role="alert">{problem}</p>{/if}
</form>

<style>
  form {
    width: 100%;
  }

  form > :global(.button) {
    flex-grow: 1;
  }

  label {
    gap: var(--space-1);
    width: 100%;
    font-size: var(--text-sm);
  }

  p {
    width: 100%;
    color: var(--bad);
  }
</style>
