<script lang="ts">
  import { CHOICES, priceInWords } from '@open-stakes/rules';
  import Form from '../../../ui/Form.svelte';
  import Select from '../../../ui/Select.svelte';
  import TextField from '../../../ui/TextField.svelte';
  import Ideas from './Ideas.svelte';
  import type { PriceDraft } from './price-draft.svelte.ts';

  /** Enter presses the submit button that names `form`. */
  const { draft, form }: { draft: PriceDraft; form: string } = $props();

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
</script>

<div class="fields">
  <Form id={form}>
    <TextField label="Price" hideLabel placeholder="The price" bind:value={draft.text.value} />
  </Form>
  <Select label="TIC die to step down" hideLabel options={STEPS} bind:value={draft.stepDown} />
</div>
<Ideas label="Ideas for a price" ideas={IDEAS} onpick={(idea) => (draft.text.value = idea)} />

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
