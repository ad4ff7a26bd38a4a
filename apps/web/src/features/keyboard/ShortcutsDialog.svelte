<script lang="ts">
  import Checkbox from '../../ui/Checkbox.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import { diceSounds } from '../sound/preference.ts';
  import { singleKeyShortcuts } from './shortcuts.ts';

  const GM_KEYS = [
    { key: '1 to 5', does: 'Size the Stakes, from d4 to d12' },
    { key: 'R', does: 'Roll Stakes' },
    { key: 'N', does: 'Take the next step of a pip scene' },
    { key: 'U', does: 'Undo' },
    { key: 'P', does: 'Open your prep' },
  ];
  const PLAYER_KEYS = [
    { key: '1 to 5', does: 'Choose Violence, Words, Patience, Chaos or Absence' },
    { key: 'R', does: 'Roll, or declare' },
  ];
  const SHARED_KEYS = [
    { key: 'M', does: 'Write a message' },
    { key: '?', does: 'Show this sheet' },
  ];

  const { onclose }: { onclose: () => void } = $props();
  const room = getRoom();

  const shortcuts = $derived([...(room.isGm ? GM_KEYS : PLAYER_KEYS), ...SHARED_KEYS]);
</script>

<Dialog title="Sound and keys" {onclose}>
  <div>
    <Checkbox label="Dice sounds" bind:checked={diceSounds.on} />
    <Checkbox
      label="Single-key shortcuts"
      hint="They never fire while you type. Tab reaches every control without them."
      bind:checked={singleKeyShortcuts.on}
    />
  </div>
  <dl>
    {#each shortcuts as { key, does } (key)}
      <dt><kbd>{key}</kbd></dt>
      <dd>{does}</dd>
    {/each}
  </dl>
</Dialog>

<style>
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: baseline;
    gap: var(--space-3);
  }

  kbd {
    display: block;
    padding: var(--space-1) var(--space-2);
    border: 1px solid var(--line-strong);
    border-bottom-width: 3px;
    border-radius: var(--radius-sm);
    background: var(--raised);
    font: 600 var(--text-sm) var(--font-plain);
    text-align: center;
    white-space: nowrap;
  }
</style>
