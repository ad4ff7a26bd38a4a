<!-- An icon in the board's bar, or a labelled line in its menu. -->
<script lang="ts">
  import Button, { type ButtonProps } from '../../ui/Button.svelte';

  const {
    label,
    listed = false,
    ...button
  }: ButtonProps & { label: string; listed?: boolean } = $props();
</script>

{#if listed}
  <Button small variant="quiet" {...button}>{label}</Button>
{:else}
  <Button small variant="quiet" aria-label={label} {...button} />
{/if}
