<script lang="ts">
  import { tellEntry, type FeedEntry } from '@open-stakes/rules';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Form from '../../ui/Form.svelte';
  import TextField from '../../ui/TextField.svelte';
  import { getRoom } from '../room.svelte.ts';
  import TwoVersions from './TwoVersions.svelte';
  import { wordsOfEntry } from './words.svelte.ts';

  const { entry, onclose }: { entry: FeedEntry; onclose: () => void } = $props();
  const room = getRoom();
  const form = $props.id();

  const words = wordsOfEntry(room, () => entry);
  const { draft } = words;
  const isBargain = $derived(entry.body.kind === 'pips.bargained');

  async function save() {
    if (await words.save()) onclose();
  }

  function cancel() {
    draft.forget();
    onclose();
  }
</script>

<Dialog title="Put it in words" {onclose}>
  <p class="hint typed">{tellEntry(entry).headline}</p>
  <TwoVersions {draft} />
  <Form id={form}>
    <TextField
      label={isBargain ? 'The price' : 'What it was for'}
      placeholder={isBargain ? 'A wound' : 'to turn the Cardinal'}
      autofocus={!room.isGm || draft.stored.intent === ''}
      bind:value={() => draft.values.intent, (intent) => draft.change({ intent })}
    />
    {#if room.isGm}
      <TextField
        label="What came of it"
        autofocus
        bind:value={() => draft.values.result, (result) => draft.change({ result })}
      />
    {/if}
  </Form>
  {#snippet actions()}
    <Button variant="quiet" onclick={cancel}>Cancel</Button>
    <Button variant="primary" type="submit" {form} whyNot={draft.whyNotSave} onclick={save}>
      Save
    </Button>
  {/snippet}
</Dialog>
