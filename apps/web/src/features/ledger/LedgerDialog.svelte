<script lang="ts">
  import { byId, LEDGER_KIND_NAMES, LEDGER_KINDS, type LedgerKind } from '@open-stakes/rules';
  import Dialog from '../../ui/Dialog.svelte';
  import Form from '../../ui/Form.svelte';
  import Select from '../../ui/Select.svelte';
  import TextField from '../../ui/TextField.svelte';
  import CommandButton from '../../room/CommandButton.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import LedgerText from './LedgerText.svelte';

  const KINDS = LEDGER_KINDS.map((value) => ({ value, label: LEDGER_KIND_NAMES[value] }));

  const { onclose }: { onclose: () => void } = $props();
  const room = getRoom();

  const text = room.saved('ledger');
  let kind = $state<LedgerKind>('note');
  let character = $state<string | null>(null);

  const { ledger, characters, tic } = $derived(room.game);
  const cast = $derived([
    { value: null, label: 'Everyone' },
    ...characters
      .filter(({ retired }) => !retired)
      .map(({ id, name }) => ({ value: id, label: name })),
  ]);
</script>

<Dialog title="Ledger" {onclose}>
  {#if ledger.length === 0}
    <p class="hint">
      Nothing stands. Promises, witnesses and threats wait here until they are settled.
    </p>
  {:else}
    <ul class="bare-list">
      {#each ledger as item (item.id)}
        <li class="row">
          <p><LedgerText {item} /></p>
          {#if room.isGm && item.kind === 'bargain'}
            <CommandButton small command={{ type: 'pips.fulfil', bargain: item.id }}>
              Fulfil
            </CommandButton>
            <CommandButton small command={{ type: 'pips.waive', bargain: item.id }}>
              Waive
            </CommandButton>
          {:else if room.isGm}
            {#if byId(tic.pendingDefeats, item.id)}
              <CommandButton
                small
                variant="danger"
                command={{ type: 'tic.landThreat', item: item.id }}
              >
                Land it
              </CommandButton>
            {/if}
            <CommandButton small command={{ type: 'ledger.settle', item: item.id }}>
              Settle
            </CommandButton>
          {/if}
        </li>
      {/each}
    </ul>
  {/if}

  {#if room.isGm}
    <Form>
      <TextField label="Something that stands" bind:value={text.value} />
      <div class="adding">
        <Select label="Kind" options={KINDS} bind:value={kind} />
        <Select label="Concerns" options={cast} bind:value={character} />
        <CommandButton
          type="submit"
          command={{ type: 'ledger.add', kind, character, text: text.value }}
          ondone={() => (text.value = '')}
        >
          Add
        </CommandButton>
      </div>
    </Form>
  {/if}
</Dialog>

<style>
  li {
    padding-block: var(--space-2);
    border-bottom: 1px solid var(--line);
  }

  li p {
    flex: 1 1 12rem;
  }

  .adding {
    display: grid;
    grid-template-columns: 1fr 1fr auto;
    align-items: end;
    gap: var(--space-2);
  }
</style>
