<script lang="ts">
  import { DEFAULT_STAKES, type NpcPlan } from '@open-stakes/rules';
  import Button from '../../../ui/Button.svelte';
  import Checkbox from '../../../ui/Checkbox.svelte';
  import Disclosure from '../../../ui/Disclosure.svelte';
  import TextField from '../../../ui/TextField.svelte';
  import type { Draft } from '../../../room/draft.svelte.ts';
  import DraftNotices from '../../../room/DraftNotices.svelte';
  import { tellChoiceStakes } from '../../../games/tic/look.ts';
  import StakesDiceFields from '../../../games/tic/StakesDiceFields.svelte';
  import Picture from '../../pictures/Picture.svelte';
  import PicturePicker from '../../pictures/PicturePicker.svelte';
  import type { PictureUploads } from '../../pictures/uploads.svelte.ts';
  import { tellBroken } from './summary.ts';

  interface Props {
    draft: Draft<NpcPlan>;
    uploads: PictureUploads;
    isOnStage: boolean;
  }

  const { draft, uploads, isOnStage }: Props = $props();
  const plan = $derived(draft.values);

  const LABELS: Record<keyof NpcPlan, string> = {
    name: 'Name',
    portrait: 'Portrait',
    line: 'Public line',
    notes: 'Secret notes',
    stakes: 'Stakes',
    choiceStakes: 'Stakes by Choice',
    broken: 'Broken',
    dead: 'Dead',
  };

  /** The picker edits a field called `picture`, so this presents the portrait under that name. */
  const portrait = $derived.by(() => {
    const editing = draft;
    return {
      values: { picture: plan.portrait },
      changes: editing.changes.portrait ? { picture: editing.changes.portrait } : {},
      change: ({ picture = null }: { picture?: string | null }) =>
        editing.change({ portrait: picture }),
      get isOpen() {
        return editing.isOpen;
      },
    };
  });

  function tell(version: NpcPlan, field: keyof NpcPlan): string | null {
    if (field === 'stakes') return version.stakes && `d${version.stakes}`;
    if (field === 'choiceStakes') return tellChoiceStakes(version.choiceStakes);
    if (field === 'broken') return tellBroken(version);
    if (field === 'dead') return version.dead ? 'Dead' : 'Alive';
    return version[field];
  }
</script>

<DraftNotices {draft} labels={LABELS} joinable={['notes']}>
  {#snippet version(values, field)}
    {#if field === 'portrait' && values.portrait}
      <Picture image={values.portrait} alt="The portrait" />
    {:else}
      {tell(values, field) || 'None'}
    {/if}
  {/snippet}
</DraftNotices>
<TextField label={LABELS.name} bind:value={() => plan.name, (name) => draft.change({ name })} />
<TextField
  label={LABELS.line}
  hint="Everyone reads this as they enter."
  bind:value={() => plan.line, (line) => draft.change({ line })}
/>
<TextField
  label={LABELS.notes}
  hint="Only GMs see these."
  rows={3}
  bind:value={() => plan.notes, (notes) => draft.change({ notes })}
/>
<PicturePicker draft={portrait} {uploads} noun="portrait" />

<Disclosure summary="Stakes against them: {plan.stakes ? `d${plan.stakes}` : 'those of the scene'}">
  <Checkbox
    label="They have dice of their own"
    bind:checked={
      () => plan.stakes !== null,
      (own) => draft.change({ stakes: own ? DEFAULT_STAKES : null, choiceStakes: {} })
    }
  />
  {#if plan.stakes}
    <StakesDiceFields
      bind:stakes={() => plan.stakes ?? DEFAULT_STAKES, (stakes) => draft.change({ stakes })}
      bind:choiceStakes={() => plan.choiceStakes, (choiceStakes) => draft.change({ choiceStakes })}
    />
  {/if}
</Disclosure>
{#if tellBroken(plan)}
  <div class="row">
    <p class="hint">Broken: {tellBroken(plan)}</p>
    <Button small onclick={() => draft.change({ broken: {} })}>Heal</Button>
  </div>
{/if}
{#if !isOnStage}
  <Checkbox label={LABELS.dead} bind:checked={() => plan.dead, (dead) => draft.change({ dead })} />
{/if}
