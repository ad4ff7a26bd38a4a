<script lang="ts">
  import { isolateNames, previewSessionEnd } from '@open-stakes/rules';
  import { untrack } from 'svelte';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import CommandButton from '../../room/CommandButton.svelte';
  import { getRoom } from '../../room/room.svelte.ts';

  const { onclose }: { onclose: () => void } = $props();
  const room = getRoom();

  // If another GM ends it meanwhile, this dialog must not end the next one too.
  const session = untrack(() => room.game.session);
  const changes = $derived(previewSessionEnd(room.game));
</script>

<Dialog title="End session {session}" {onclose}>
  {#if changes.length > 0}
    <ul aria-label="What will change">
      {#each changes as change (change)}<li class="typed">{isolateNames(change)}</li>{/each}
    </ul>
  {:else}
    <p>No die will change: nobody has growth, a session injury or a spent Total Commitment.</p>
  {/if}
  <p class="hint">
    Other injuries and the ledger carry over{room.game.scene ? ', and so does this scene' : ''}.
  </p>
  {#snippet actions()}
    <Button variant="quiet" onclick={onclose}>Play on</Button>
    <CommandButton variant="primary" command={{ type: 'tic.endSession', session }} ondone={onclose}>
      End the session
    </CommandButton>
  {/snippet}
</Dialog>

<style>
  ul {
    padding-inline-start: var(--space-5);
  }
</style>
