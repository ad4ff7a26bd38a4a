<!-- Goes below the field of a text that players will read. -->
<script lang="ts">
  import Button from '../Button.svelte';
  import { commentsIn, withoutComments } from './comments.ts';

  let { text = $bindable() }: { text: string } = $props();
  const comments = $derived(commentsIn(text));
</script>

{#if comments.length > 0}
  {const several = $derived(comments.length > 1)}
  <div class="card stack">
    <p role="alert">Players will see {several ? 'these comments' : 'this comment'}:</p>
    <p class="hint typed comments">{comments.join('\n')}</p>
    <Button small onclick={() => (text = withoutComments(text))}>
      Take {several ? 'them' : 'it'} out
    </Button>
  </div>
{/if}

<style>
  .card {
    --gap: var(--space-2);

    align-items: start;
    border-color: var(--caution);
  }

  [role='alert'] {
    color: var(--caution);
    font-size: var(--text-sm);
    font-weight: 600;
  }

  .comments {
    max-height: 6rem;
    overflow: hidden;
  }
</style>
