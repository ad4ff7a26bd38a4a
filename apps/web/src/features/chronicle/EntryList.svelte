<!-- Entries to choose from, each as one button. -->
<script lang="ts">
  import Star from '@lucide/svelte/icons/star';
  import type { FeedEntry } from '@open-stakes/rules';
  import Excerpt from './Excerpt.svelte';

  interface Props {
    label: string;
    entries: readonly FeedEntry[];
    words?: readonly string[];
    resumeAt?: string | undefined;
    onchoose: (entry: FeedEntry) => void;
  }

  const { label, entries, words = [], resumeAt, onchoose }: Props = $props();

  function resume(button: HTMLElement) {
    button.focus({ preventScroll: true });
    button.scrollIntoView({ block: 'center' });
  }
</script>

<ul class="bare-list stack" aria-label={label}>
  {#each entries as entry (entry.id)}
    <li>
      <button
        type="button"
        class="card"
        onclick={() => onchoose(entry)}
        {@attach entry.id === resumeAt && resume}
      >
        <Excerpt {entry} {words} />
        <span class="hint">
          {#if entry.stars}<Star size={14} aria-label="Starred" />{/if}
          Session {entry.session} · {new Date(entry.at).toLocaleDateString([], {
            dateStyle: 'medium',
          })}
        </span>
      </button>
    </li>
  {/each}
</ul>

<style>
  ul {
    gap: var(--space-2);
  }

  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    width: 100%;
    text-align: start;
  }

  button:hover {
    border-color: var(--gold);
  }

  .hint {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    font-size: var(--text-xs);
  }

  .hint :global(svg) {
    color: var(--gold);
    fill: currentColor;
  }
</style>
