<script lang="ts">
  import Dialog from '../../ui/Dialog.svelte';
  import CommandButton from '../../room/CommandButton.svelte';
  import SpreadFields from '../../games/tic/sheet/SpreadFields.svelte';
  import { FIRST_SPREAD } from '../../games/tic/sheet/spreads.ts';

  const { onclose }: { onclose: () => void } = $props();

  let name = $state('');
  let spread = $state.raw(FIRST_SPREAD);
</script>

<Dialog title="A ready-made character" {onclose}>
  <SpreadFields bind:name bind:spread />
  <p class="hint">Tap two dice to swap them. Any player without a character can claim this one.</p>
  {#snippet actions()}
    <CommandButton
      variant="primary"
      command={{ type: 'cast.create', name, spread }}
      ondone={onclose}
    >
      Add to the cast
    </CommandButton>
  {/snippet}
</Dialog>
