<!-- Who a character is. Their player and the GMs can write it, and nobody has to. -->
<script lang="ts">
  import type { Character, Identity } from '@open-stakes/rules';
  import * as z from 'zod/mini';
  import Form from '../../ui/Form.svelte';
  import TextField from '../../ui/TextField.svelte';
  import CommandButton from '../../room/CommandButton.svelte';
  import { Draft } from '../../room/draft.svelte.ts';
  import DraftNotices from '../../room/DraftNotices.svelte';
  import { getRoom } from '../../room/room.svelte.ts';

  const { character }: { character: Character } = $props();
  const room = getRoom();

  const LABELS = {
    concept: 'Concept',
    pronouns: 'Pronouns',
    goal: 'Goal',
    belongings: 'Belongings',
  };
  const text = z.string();
  const schema = z.object({ concept: text, pronouns: text, goal: text, belongings: z.array(text) });
  const draft = new Draft<Identity>(() => schema.parse(character), {
    open: () => room.saved(`identity-${character.id}`),
    schema,
    isNew: false,
  });
  const { concept, pronouns, goal, belongings } = $derived(draft.values);
</script>

<DraftNotices {draft} labels={LABELS} joinable={['belongings']} />
<Form>
  <div class="fields">
    <TextField
      label={LABELS.concept}
      placeholder="A forger who has gone honest, mostly"
      bind:value={() => concept, (typed) => draft.change({ concept: typed })}
    />
    <TextField
      label={LABELS.pronouns}
      bind:value={() => pronouns, (typed) => draft.change({ pronouns: typed })}
    />
  </div>
  <TextField
    label={LABELS.goal}
    bind:value={() => goal, (typed) => draft.change({ goal: typed })}
  />
  <TextField
    label={LABELS.belongings}
    hint="One on each line. Everyone at the table can read all of this."
    rows={2}
    bind:value={
      () => belongings.join('\n'),
      (typed) => draft.change({ belongings: typed === '' ? [] : typed.split('\n') })
    }
  />
  {#if draft.hasChanges}
    <div class="row">
      <CommandButton
        type="submit"
        variant="primary"
        explain
        command={{
          type: 'cast.describe',
          character: character.id,
          ...draft.changes,
          replaces: draft.replaces,
        }}
        whyNot={draft.whyNotSave}
        ondone={draft.clearing()}
      >
        Save
      </CommandButton>
    </div>
  {/if}
</Form>

<style>
  .fields {
    display: grid;
    grid-template-columns: minmax(0, 5fr) minmax(0, 2fr);
    gap: var(--space-2);
  }
</style>
