<script lang="ts">
  import { DIE_SIZES, isRolled, type Call } from '@open-stakes/rules';
  import { untrack } from 'svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import CommandButton from '../../room/CommandButton.svelte';
  import TermsFields from './TermsFields.svelte';

  const { call, onclose }: { call: Call; onclose: () => void } = $props();

  const { closed, reason, fumble, lethal, chaosStands } = untrack(() => call);
  let terms = $state({ closed, reason, fumble, lethal, chaosStands });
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
  {#if !call.healing}
    <TermsFields bind:terms />
    <CommandButton
      variant="primary"
      explain
      command={{ type: 'tic.amend', call: call.id, ...$state.snapshot(terms) }}
      ondone={onclose}
    >
      Announce the change, and keep the numbers
    </CommandButton>
  {/if}
</Dialog>

<style>
  .resize {
    gap: var(--space-1);
  }
</style>
