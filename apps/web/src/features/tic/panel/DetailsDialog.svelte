<!-- Everything that a call can say, beyond its size. -->
<script lang="ts">
  import { isClaimed } from '@open-stakes/rules';
  import Button from '../../../ui/Button.svelte';
  import Checkbox from '../../../ui/Checkbox.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import StakesDiceFields from '../StakesDiceFields.svelte';
  import type { CallDraft } from './draft.svelte.ts';
  import TermsFields from './TermsFields.svelte';
  import WhoFields from './WhoFields.svelte';

  const KIND_HINTS = {
    one: 'One attempt. Others can help with the same Choice.',
    each: 'Each of them rolls against the one result, and the Stakes escalate once at most.',
    all: 'Everyone chooses. Matching Choices help each other; different ones clash.',
  };

  let { draft = $bindable(), onclose }: { draft: CallDraft; onclose: () => void } = $props();
  const room = getRoom();

  const everyone = $derived(
    draft.cast.filter((character) => isClaimed(room.view, character)).map(({ id }) => id),
  );
  const called = $derived(draft.characters.length > 0 ? draft.characters : everyone);

  function include(id: string, included: boolean) {
    draft.callOn(draft.kind, included ? [...called, id] : called.filter((other) => other !== id));
  }
</script>

<Dialog title="The next call" {onclose}>
  <div>
    <WhoFields {draft} />
    <p class="hint kind">{KIND_HINTS[draft.kind]}</p>
    {#if draft.kind !== 'one'}
      <div class="row called" role="group" aria-label="Who is called">
        {#each draft.cast as { id, name } (id)}
          <Checkbox label={name} checked={called.includes(id)} onchange={(on) => include(id, on)} />
        {/each}
      </div>
    {/if}
  </div>
  <StakesDiceFields
    bind:stakes={() => draft.dice.stakes, (stakes) => draft.pickDice({ stakes })}
    bind:choiceStakes={
      () => draft.dice.choiceStakes, (choiceStakes) => draft.pickDice({ choiceStakes })
    }
  />
  <TermsFields bind:terms={draft.terms} />
  {#snippet actions()}<Button variant="primary" onclick={onclose}>Done</Button>{/snippet}
</Dialog>

<style>
  .kind {
    margin-top: var(--space-1);
  }

  .called {
    gap: 0 var(--space-4);
  }
</style>
