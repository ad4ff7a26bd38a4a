<script lang="ts" generics="Value">
  interface Props {
    label: string;
    hideLabel?: boolean;
    options: readonly { value: Value; label: string }[];
    value: Value;
  }

  let { label, hideLabel = false, options, value = $bindable() }: Props = $props();
  const id = $props.id();
</script>

<div>
  <label for={id} class={{ 'visually-hidden': hideLabel }}>{label}</label>
  <select {id} bind:value>
    {#each options as option (option.value)}
      <option value={option.value}>{option.label}</option>
    {/each}
  </select>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: var(--space-1);
    min-width: 0;
    text-align: start;
  }

  label {
    font-size: var(--text-sm);
    font-weight: 550;
  }

  select {
    text-overflow: ellipsis;
  }
</style>
