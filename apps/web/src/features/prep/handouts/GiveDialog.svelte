<script lang="ts">
  import type { Handout } from '@open-stakes/rules';
  import { SvelteSet } from 'svelte/reactivity';
  import CommandButton from '../../../room/CommandButton.svelte';
  import { getRoom } from '../../../room/room.svelte.ts';
  import Button from '../../../ui/Button.svelte';
  import Checkbox from '../../../ui/Checkbox.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import { toasts } from '../../../ui/toasts.svelte.ts';

  const { plan, onclose }: { plan: Handout; onclose: () => void } = $props();
  const room = getRoom();

  const chosen = new SvelteSet<string>();
  let spotlight = $state(false);
  const players = $derived(room.view.seats.filter(({ role }) => role !== 'gm'));
  const to = $derived(players.map(({ id }) => id).filter((seat) => chosen.has(seat)));

  function given() {
    toasts.say('The handout is in the feeds of those you chose.');
    onclose();
  }
</script>

<Dialog title="Show to some players" {onclose}>
  <p class="hint">
    <bdi>{plan.title}</bdi> goes to the feeds of those you choose, and of the GMs. Nobody else learns
    of it.
  </p>
  <div role="group" aria-label="Who gets it">
    {#each players as { id, name } (id)}
      <Checkbox
        label={name}
        checked={chosen.has(id)}
        onchange={(checked) => (checked ? chosen.add(id) : chosen.delete(id))}
      />
    {:else}
      <p>No player has joined yet.</p>
    {/each}
  </div>
  <Checkbox label="Put it large on their stages too" bind:checked={spotlight} />
  {#snippet actions()}
    <Button variant="quiet" onclick={onclose}>Cancel</Button>
    <CommandButton
      variant="primary"
      command={{ type: 'handout.give', to, plan, spotlight }}
      ondone={given}
    >
      Show it
    </CommandButton>
  {/snippet}
</Dialog>
