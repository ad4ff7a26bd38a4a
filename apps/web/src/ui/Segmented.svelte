<script lang="ts" generics="Value extends string | number | boolean | null">
  import type { Snippet } from 'svelte';

  interface Option {
    value: Value;
    /** The radio's accessible name, and its text unless `face` draws it. */
    label: string;
    /** The key that picks it. */
    shortcut?: string;
  }

  interface Props {
    label: string;
    hideLabel?: boolean;
    options: readonly Option[];
    value: Value;
    /** For a value that the server owns: `value` is shown again once this settles. */
    onchange?: (value: Value) => unknown;
    face?: Snippet<[Option]>;
  }

  let { label, hideLabel = false, options, value = $bindable(), onchange, face }: Props = $props();
  const group = $props.id();

  let asked = $state.raw<Option | null>(null);
  const shown = $derived(asked ? asked.value : value);

  async function pick(option: Option) {
    if (!onchange) {
      value = option.value;
      return;
    }
    asked = option;
    await onchange(option.value);
    if (asked === option) asked = null;
  }
</script>

<fieldset role="radiogroup">
  <legend class={{ 'visually-hidden': hideLabel }}>{label}</legend>
  <div>
    {#each options as option (option.value)}
      <label class={{ checked: option.value === shown }}>
        <input
          type="radio"
          name={group}
          aria-label={option.label}
          aria-keyshortcuts={option.shortcut}
          checked={option.value === shown}
          onchange={() => pick(option)}
        />
        {#if face}{@render face(option)}{:else}<bdi>{option.label}</bdi>{/if}
      </label>
    {/each}
  </div>
</fieldset>

<style>
  legend {
    margin-bottom: var(--space-1);
    font-size: var(--text-sm);
    font-weight: 550;
  }

  div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
  }

  label {
    position: relative;
    display: flex;
    flex: 1 1 auto;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    min-width: var(--target);
    min-height: var(--target);
    padding: var(--space-1) var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--sunken);
    color: var(--text-soft);
    font-size: var(--text-sm);
    line-height: 1.2;
    text-align: center;
  }

  .checked {
    border-color: var(--gold);
    background: color-mix(in srgb, var(--raised), var(--gold-fill) 12%);
    box-shadow: inset 0 0 0 1px var(--gold);
    color: var(--text);
  }

  input {
    position: absolute;
    inset: 0;
    z-index: 1;
    width: 100%;
    height: 100%;
    margin: 0;
    border: 0;
    border-radius: inherit;
    background: none;
    appearance: none;
    cursor: pointer;
  }
</style>
