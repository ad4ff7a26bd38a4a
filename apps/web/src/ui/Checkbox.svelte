<script lang="ts">
  interface Props {
    label: string;
    hint?: string;
    checked: boolean;
    /** For a value that the server owns: the box shows `checked` again once this settles. */
    onchange?: (checked: boolean) => unknown;
  }

  let { label, hint, checked = $bindable(), onchange }: Props = $props();
  const hintId = $props.id();

  async function change(box: HTMLInputElement) {
    if (!onchange) {
      checked = box.checked;
      return;
    }
    await onchange(box.checked);
    box.checked = checked;
  }
</script>

<div>
  <label>
    <input
      type="checkbox"
      aria-describedby={hint ? hintId : undefined}
      {checked}
      onchange={(event) => change(event.currentTarget)}
    />
    <bdi>{label}</bdi>
  </label>
  {#if hint}<p id={hintId} class="hint">{hint}</p>{/if}
</div>

<style>
  label {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-height: var(--target);
    padding-block: var(--space-2);
    font-size: var(--text-sm);
    font-weight: 550;
    cursor: pointer;
  }

  input {
    flex: none;
    width: 1.25rem;
    height: 1.25rem;
    margin: 0;
    accent-color: var(--gold-fill);
  }

  p {
    margin: calc(-1 * var(--space-2)) 0 0 1.75rem;
  }
</style>
