<!-- Everything that a call can say, beyond its size. -->
<script lang="ts">
  import Button from '../../../ui/Button.svelte';
  import Checkbox from '../../../ui/Checkbox.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import StakesDiceFields from '../StakesDiceFields.svelte';
  import AmendTerms from './AmendTerms.svelte';
  import type { CallDraft } from './draft.svelte.ts';
  import TermsFields from './TermsFields.svelte';
  import WhoFields from './WhoFields.svelte';

  const KIND_HINTS = {
    one: 'One attempt. Others can help with the same Choice.',
    each: 'Each of them rolls against the one result, and the Stakes escalate once at most.',
    all: 'Everyone chooses. Matching Choices help each other; different ones clash.',
  };

  let { draft = $bindable(), onclose }: { draft: CallDraft; onclose: () => void } = $props();

  // While these people have a call to answer, its terms are the ones that the GM means.
  const open = $derived(draft.target);
  const everyone = $derived(draft.played.map(({ id }) => id));
  const called = $derived(draft.characters.length > 0 ? draft.characters : everyone);

  function include(id: string, included: boolean) {
    draft.callOn(draft.kind, included ? [...called, id] : called.filter((other) => other !== id));
  }
</script>

{#snippet done()}<Button variant="primary" onclick={onclose}>Done</Button>{/snippet}

<Dialog
  title={open ? 'The open call' : 'The next call'}
  actions={open ? undefined : done}
  {onclose}
>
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
  {#if open}
    {#key open.id}<AmendTerms call={open} ondone={onclose} />{/key}
  {:else}
    <TermsFields bind:terms={draft.terms} />
  {/if}
</Dialog>

<style>
  .kind {
    margin-top: var(--space-1);
  }

  .called {
    gap: 0 var(--space-4);
  }
</style>
