<!-- Says that a draft was kept, and asks about each field that someone else has changed too. -->
<script lang="ts" generics="Values extends object">
  import { sameValue } from '@open-stakes/rules';
  import type { Snippet } from 'svelte';
  import Button from '../ui/Button.svelte';
  import type { Draft } from './draft.svelte.ts';

  type Field = Extract<keyof Values, string>;

  interface Props {
    draft: Draft<Values>;
    labels: Record<Field, string>;
    /** The long texts and the lists, of which both versions can be kept. */
    joinable?: Field[];
    /** Draws one version of a field that is more than a text. */
    version?: Snippet<[Values, Field]>;
    /** Saves what was chosen, where no button does. */
    onsettled?: (() => unknown) | undefined;
  }

  const { draft, labels, joinable = [], version, onsettled }: Props = $props();

  function settle(field: Field, value: unknown) {
    draft.settle(field, value);
    if (draft.conflicts.length === 0) onsettled?.();
  }

  function joined(saved: unknown, mine: unknown): unknown {
    if (!Array.isArray(saved) || !Array.isArray(mine)) return [saved, mine].join('\n\n').trim();
    const added = mine.filter((item) => !saved.some((other) => sameValue(item, other)));
    return saved.concat(added);
  }
</script>

{#snippet choice(field: Field, values: Values, heading: string, action: string)}
  <div class="stack choice">
    <p class="eyebrow">{heading}</p>
    <div class="typed value">
      {#if values[field] === ''}
        <i>Empty</i>
      {:else if version}
        {@render version(values, field)}
      {:else}
        {values[field]}
      {/if}
    </div>
    <Button small onclick={() => settle(field, values[field])}>{action}</Button>
  </div>
{/snippet}

{#if draft.wasKept && draft.hasChanges}
  <div class="card row kept" role="status">
    <p>This is a draft that you have not saved.</p>
    <Button small onclick={() => draft.forget()}>Drop the draft</Button>
  </div>
{/if}

{#each draft.isSaving ? [] : draft.conflicts as field (field)}
  <div class="card stack conflict" role="group" aria-label="Two versions: {labels[field]}">
    <p role="alert">
      <b>{labels[field]}:</b> what is saved differs from your draft. Which do you want to keep?
    </p>
    <div class="choices">
      {@render choice(field, draft.stored, 'Saved', 'Keep the saved one')}
      {@render choice(field, draft.values, 'Yours', 'Keep mine')}
    </div>
    {#if joinable.includes(field)}
      <Button small onclick={() => settle(field, joined(draft.stored[field], draft.values[field]))}>
        Keep both
      </Button>
    {/if}
  </div>
{/each}

<style>
  .card {
    font-size: var(--text-sm);
  }

  .kept {
    justify-content: space-between;
    padding-block: var(--space-2);
  }

  .conflict {
    border-color: var(--caution);
  }

  .choices {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(9rem, 1fr));
    gap: var(--space-3);
  }

  .choice {
    gap: var(--space-1);
  }

  .value {
    --picture-height: 7rem;
    --picture-fit: contain;

    flex: 1;
    padding: var(--space-2);
    border-radius: var(--radius-sm);
    background: var(--sunken);
  }
</style>
