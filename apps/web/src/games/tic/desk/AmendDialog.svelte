<script lang="ts">
  import { DIE_SIZES, isRolled, type Call } from '@open-stakes/rules';
  import Dialog from '../../../ui/Dialog.svelte';
  import CommandButton from '../../../room/CommandButton.svelte';
  import AmendTerms from './AmendTerms.svelte';

  const { call, onclose }: { call: Call; onclose: () => void } = $props();
</script>

<Dialog title="Change the call" {onclose}>
  <div class="stack resize">
    <p class="hint">
      {isRolled(call)
        ? 'Resizing makes a new open roll, and strikes the old one through.'
        : 'Roll the Stakes yourself:'}
    </p>
    <div class="row">
      {#each DIE_SIZES as stakes (stakes)}
        <CommandButton
          small
          aria-label="Resize to d{stakes}"
          command={{ type: 'tic.rollStakes', call: call.id, stakes }}
          ondone={onclose}
        >
          d{stakes}
        </CommandButton>
      {/each}
    </div>
  </div>
  {#if !call.healing}<AmendTerms {call} ondone={onclose} />{/if}
</Dialog>

<style>
  .resize {
    gap: var(--space-1);
  }
</style>
