<script lang="ts">
  import { MOST_DAYS } from '@open-stakes/rules';

  let { label, days = $bindable() }: { label: string; days: number } = $props();
</script>

<label class="row">
  {label}
  <input type="number" step="1" min="1" max={MOST_DAYS} bind:value={days} />
</label>

<style>
  label {
    font-size: var(--text-sm);
    font-weight: 550;
  }

  input {
    width: 5rem;
  }
</style>
