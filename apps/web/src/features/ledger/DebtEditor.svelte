<!-- Asks for the words of a ledger item and its NPC. It takes the focus, and Enter saves. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import {
    editableIn,
    LEDGER_KINDS,
    LEDGER_KIND_NAMES,
    textOf,
    willLand,
  } from '@open-stakes/rules';
  import type { LedgerItem } from '@open-stakes/rules';
  import * as z from 'zod/mini';
  import Button from '../../ui/Button.svelte';
  import Form from '../../ui/Form.svelte';
  import Select from '../../ui/Select.svelte';
  import TextField from '../../ui/TextField.svelte';
  import { Draft } from '../../room/draft.svelte.ts';
  import DraftNotices from '../../room/DraftNotices.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import { castOptions, kindOptions, npcOptions, questionAbout } from './choices.ts';

  interface Props {
    item: LedgerItem;
    /** Also offers its kind and its character. */
    whole?: boolean;
    onclose: () => void;
  }

  const { item, whole = false, onclose }: Props = $props();
  const room = getRoom();

  const draft = new Draft(() => editableIn(item), {
    open: () => room.saved(`ledger-${item.id}`),
    schema: z.object({
      kind: z.enum(LEDGER_KINDS),
      character: z.nullable(z.string()),
      text: z.string(),
      npc: z.nullable(z.string()),
    }),
    isNew: false,
  });
  const npcs = $derived(npcOptions(room.game, item));
  const cast = $derived(castOptions(room.game, item));

  async function save() {
    if (!draft.hasChanges) return onclose();
    const edit = { item: item.id, ...draft.changes, replaces: draft.replaces };
    const send = async () => (await room.send({ type: 'ledger.edit', ...edit })).status === 'done';
    if (await draft.save(send)) onclose();
  }

  function focusWords(fields: HTMLElement) {
    const input = fields.querySelector('input');
    input?.focus();
    if (!whole) input?.select();
    fields.scrollIntoView({ block: 'nearest' });
  }

  function cancel() {
    draft.forget();
    onclose();
  }

  /** What was typed is kept as a draft. A dialog around it stays open. */
  function closeOnEscape(event: KeyboardEvent) {
    if (event.key !== 'Escape') return;
    event.preventDefault();
    onclose();
  }
</script>

<DraftNotices
  {draft}
  labels={{ kind: 'Kind', character: 'Concerns', text: 'Words', npc: 'Tied to' }}
>
  {#snippet version({ kind, character, text, npc }, field)}
    {{
      kind: LEDGER_KIND_NAMES[kind],
      character: cast.find(({ value }) => value === character)?.label,
      text,
      npc: npcs.find(({ value }) => value === npc)?.label,
    }[field]}
  {/snippet}
</DraftNotices>
<Form>
  <div class="row fields" {@attach focusWords}>
    <TextField
      label={questionAbout(room.game, item)}
      placeholder={item.fact && textOf(item)}
      onkeydown={closeOnEscape}
      bind:value={() => draft.values.text, (text) => draft.change({ text })}
    />
    {#if whole && room.actor && !willLand(room.game, item)}
      <Select
        label="Kind"
        options={kindOptions(room.actor)}
        bind:value={() => draft.values.kind, (kind) => draft.change({ kind })}
      />
      {#if room.isGm}
        <Select
          label="Concerns"
          options={cast}
          bind:value={() => draft.values.character, (character) => draft.change({ character })}
        />
      {/if}
    {/if}
    {#if npcs.length > 1}
      <Select
        label="Tied to"
        options={npcs}
        bind:value={() => draft.values.npc, (npc) => draft.change({ npc })}
      />
    {/if}
    <div class="row buttons">
      <Button type="submit" whyNot={draft.whyNotSave} onclick={save}>Save</Button>
      <Button variant="quiet" icon={X} aria-label="Leave it as it is" onclick={cancel} />
    </div>
  </div>
</Form>

<style>
  .fields {
    align-items: end;
    width: 100%;
  }

  .fields > :global(*) {
    flex: 1 1 8rem;
  }

  .fields > :global(:first-child) {
    flex: 4 1 16rem;
  }

  .fields > .buttons {
    flex: none;
    gap: 0;
  }
</style>
