<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import { growsWith } from './grow.ts';

  interface Props extends Pick<HTMLInputAttributes, 'placeholder' | 'autocomplete' | 'autofocus'> {
    label: string;
    value: string;
    hint?: string;
    /** More than one makes a text area that grows. */
    rows?: number;
    hideLabel?: boolean;
    onkeydown?: (event: KeyboardEvent) => void;
    onblur?: () => void;
  }

  let {
    label,
    value = $bindable(),
    hint,
    rows = 1,
    hideLabel = false,
    autocomplete = 'off',
    ...rest
  }: Props = $props();

  const id = $props.id();
  const described = $derived(hint ? `${id}-hint` : undefined);
</script>

<div>
  <label for={id} class={{ 'visually-hidden': hideLabel }}>{label}</label>
  {#if rows > 1}
    <textarea
      {id}
      {rows}
      dir="auto"
      aria-describedby={described}
      bind:value
      {@attach growsWith(() => value)}
      {...rest}></textarea>
  {:else}
    <input {id} {autocomplete} dir="auto" aria-describedby={described} bind:value {...rest} />
  {/if}
  {#if hint}<p id={described} class="hint">{hint}</p>{/if}
</div>

<style>
  div {
    display: grid;
    flex: 1 1 auto;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: var(--space-1);
    min-width: min(9rem, 100%);
    text-align: start;
  }

  label {
    font-size: var(--text-sm);
    font-weight: 550;
  }

  textarea {
    min-height: 4.5rem;
    max-height: 16rem;
    resize: vertical;
    field-sizing: content;
  }
</style>
