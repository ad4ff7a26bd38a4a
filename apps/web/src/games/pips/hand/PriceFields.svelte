<script lang="ts">
  import { CHOICES, priceInWords } from '@open-stakes/rules';
  import Form from '../../../ui/Form.svelte';
  import Select from '../../../ui/Select.svelte';
  import TextField from '../../../ui/TextField.svelte';
  import Ideas from './Ideas.svelte';
  import type { Price, PriceDraft } from './price-draft.svelte.ts';

  interface Props {
    draft: PriceDraft;
    /** Enter presses the submit button that names it. */
    form: string;
    /** This side's offer. The fields start from it, so that a change to one part keeps the other. */
    standing?: { id: string; price: Price } | null;
  }

  const { draft, form, standing = null }: Props = $props();

  const IDEAS = [
    'A wound',
    'Something dear is lost',
    'A new enemy',
    'A lasting fear',
    'A secret gets out',
  ];

  const STEPS = [
    { value: null, label: 'No die steps down' },
    ...CHOICES.map((stepDown) => ({
      value: stepDown,
      label: priceInWords({ text: '', stepDown }),
    })),
  ];

  /** The offer whose fields have been emptied by hand, and must stay so. */
  let emptied = $state<string>();
  const shown = $derived(
    standing && draft.isBlank && emptied !== standing.id ? standing.price : draft.price,
  );

  function change(part: Partial<Price>): void {
    draft.price = { ...shown, ...part };
    emptied = draft.isBlank ? standing?.id : undefined;
    // Left as it was sent, it is no draft.
    if (standing && draft.holds(standing.price)) draft.clear();
  }
</script>

<div class="fields">
  <Form id={form}>
    <TextField
      label="Price"
      hideLabel
      placeholder="The price"
      bind:value={() => shown.text, (text) => change({ text })}
    />
  </Form>
  <Select
    label="TIC die to step down"
    hideLabel
    options={STEPS}
    bind:value={() => shown.stepDown, (stepDown) => change({ stepDown })}
  />
</div>
<Ideas label="Ideas for a price" ideas={IDEAS} onpick={(text) => change({ text })} />

<style>
  .fields {
    display: grid;
    grid-template-columns: minmax(9rem, 1fr) minmax(0, 12rem);
    gap: var(--space-2);
  }

  /* A dialog on an upright phone has a row for each. */
  @media (width < 34rem) and (height >= 30rem) {
    :global(dialog) .fields {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
