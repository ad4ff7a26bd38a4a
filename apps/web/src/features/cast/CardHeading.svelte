<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import type { Snippet } from 'svelte';
  import Button from '../../ui/Button.svelte';

  interface Props {
    name: string;
    onedit: (() => void) | null;
    portrait?: Snippet;
    children: Snippet;
  }

  const { name, onedit, portrait, children }: Props = $props();
</script>

<header>
  {@render portrait?.()}
  <div>
    <h3 class="typed">{name}</h3>
    <p class="hint">{@render children()}</p>
  </div>
  {#if onedit}
    <Button small variant="quiet" icon={Pencil} aria-label="Edit {name}" onclick={onedit} />
  {/if}
</header>

<style>
  header {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  div {
    flex: 1;
    min-width: 0;
  }

  h3 {
    font-size: var(--text-md);
  }

  p {
    font-size: var(--text-xs);
  }
</style>
