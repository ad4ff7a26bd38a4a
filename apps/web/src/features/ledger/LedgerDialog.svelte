<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import { tellOrigin, whyNotWriteInLedger, type LedgerKind } from '@open-stakes/rules';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Form from '../../ui/Form.svelte';
  import { keepFocus } from '../../ui/keep-focus.ts';
  import Lazy from '../../ui/Lazy.svelte';
  import Select from '../../ui/Select.svelte';
  import TextField from '../../ui/TextField.svelte';
  import CommandButton from '../../room/CommandButton.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import { castOptions, kindOptions, npcOptions } from './choices.ts';
  import DebtEditor from './DebtEditor.svelte';
  import LedgerText from './LedgerText.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const room = getRoom();

  const text = room.saved('ledger');
  let kind = $state<LedgerKind>('note');
  let concerned = $state<string | null>(null);
  let npc = $state<string | null>(null);
  let editing = $state<string | null>(null);

  const { game, actor } = $derived(room);
  const character = $derived(room.isGm ? concerned : (actor?.character ?? null));
</script>

<Dialog title="Ledger" {onclose}>
  {#if game.ledger.length === 0}
    <p class="hint">
      Nothing stands. Promises, witnesses and threats wait here until they are settled.
    </p>
  {:else}
    <ul class="bare-list" tabindex="-1" {@attach keepFocus}>
      {#each game.ledger as item (item.id)}
        <li class="row">
          {#if editing === item.id}
            <DebtEditor {item} whole onclose={() => (editing = null)} />
          {:else}
            <div class="about">
              <p><LedgerText {item} /></p>
              {#if item.made}<p class="hint typed">{tellOrigin(item.made)}</p>{/if}
            </div>
            {#if actor && !whyNotWriteInLedger(game, item, actor)}
              <Button
                small
                variant="quiet"
                icon={Pencil}
                aria-label="Edit"
                onclick={() => (editing = item.id)}
              />
            {/if}
            {#if room.isGm}
              <Lazy
                load={() => import('./DebtButtons.svelte')}
                props={{ item, due: true, oncall: onclose }}
              />
            {/if}
          {/if}
        </li>
      {/each}
    </ul>
  {/if}

  {#if actor && (room.isGm || actor.character) && !game.ledger.some(({ id }) => id === editing)}
    <Form>
      <TextField label="Something that stands" bind:value={text.value} />
      <div class="row adding">
        <Select label="Kind" options={kindOptions(actor)} bind:value={kind} />
        {#if room.isGm}
          <Select label="Concerns" options={castOptions(game)} bind:value={concerned} />
        {/if}
        {#if game.tic.npcs.length > 0}
          <Select label="Tied to" options={npcOptions(game)} bind:value={npc} />
        {/if}
        <CommandButton
          type="submit"
          command={{ type: 'ledger.add', kind, character, text: text.value, npc }}
          ondone={text.clearing()}
        >
          Add
        </CommandButton>
      </div>
    </Form>
  {/if}
</Dialog>

<style>
  ul {
    outline: none;
  }

  li {
    justify-content: flex-end;
    padding-block: var(--space-2);
    border-bottom: 1px solid var(--line);
  }

  .about {
    flex: 1 1 14rem;
    min-width: 0;
  }

  .adding {
    align-items: end;
  }

  .adding > :global(div) {
    flex: 1 1 7rem;
  }
</style>
