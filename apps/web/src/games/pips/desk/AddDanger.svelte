<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import Plus from '@lucide/svelte/icons/plus';
  import type { PipScene } from '@open-stakes/rules';
  import Button from '../../../ui/Button.svelte';
  import TextField from '../../../ui/TextField.svelte';
  import { getRoom } from '../../../room/room.svelte.ts';

  const { scene }: { scene: PipScene } = $props();
  const room = getRoom();

  const draft = room.saved('new-danger');
  // Saved with the name, or a reload would turn a secret into an announcement.
  const hiding = room.saved('new-danger-hidden');
  const hidden = $derived(hiding.value !== '');

  async function add(event: SubmitEvent) {
    event.preventDefault();
    const name = draft.value;
    draft.value = '';
    const answer = await room.send({ type: 'pips.addDanger', scene: scene.id, name, hidden });
    if (answer.status !== 'done') draft.value ||= name;
  }
</script>

<form onsubmit={add}>
  <TextField
    label="New danger"
    hideLabel
    placeholder={hidden ? 'Add a hidden danger' : 'Add a danger'}
    bind:value={draft.value}
  />
  <Button
    icon={EyeOff}
    aria-label="Hide it until it acts"
    aria-pressed={hidden}
    onclick={() => (hiding.value = hidden ? '' : 'yes')}
  />
  <Button type="submit" icon={Plus} aria-label="Add the danger" />
</form>

<style>
  form {
    display: flex;
    align-items: start;
    gap: var(--space-1);
  }
</style>
