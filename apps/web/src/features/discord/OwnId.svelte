<script lang="ts">
  import { getRoom } from '../../room/room.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Form from '../../ui/Form.svelte';
  import TextField from '../../ui/TextField.svelte';
  import { Saving } from './saving.svelte.ts';

  const { hasId, onsaved }: { hasId: boolean; onsaved: () => Promise<void> } = $props();
  const saving = new Saving(getRoom().client, 'discord/id', () => onsaved());

  let id = $state('');

  async function toggle() {
    if (await (hasId ? saving.delete() : saving.put({ id }))) id = '';
  }
</script>

<section class="stack">
  <h3>Pings</h3>
  <Form>
    <p aria-live="polite">
      {hasId ? 'You are' : 'You can be'} pinged there on your move, or when someone writes @ and your
      name, but only while you are away.
    </p>
    {#if !hasId}
      <TextField
        label="Your Discord user ID"
        hint="In Discord’s settings, turn on Developer Mode under Advanced. Then open your own profile and choose Copy User ID. Nobody at the table is shown it, but a ping shows the channel who you are."
        bind:value={id}
      />
    {/if}
    {#if saving.problem}<p class="card" role="alert">{saving.problem}</p>{/if}
    <div class="row">
      <Button type="submit" onclick={toggle}>{hasId ? 'Stop pinging me' : 'Ping me'}</Button>
    </div>
  </Form>
</section>

<style>
  section {
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
  }
</style>
