<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import { toldAmong, type FeedEntry } from '@open-stakes/rules';
  import Button from '../../ui/Button.svelte';
  import Passage from './Passage.svelte';

  interface Props {
    heading: string;
    entries: readonly FeedEntry[];
    /** The entry that the reader jumped to, which is never folded away. */
    found: string | undefined;
    onstar: () => void;
  }

  const { heading, entries, found, onstar }: Props = $props();

  let unfolded = $state(false);
  const told = $derived(toldAmong(entries, found));
  const hasMechanics = $derived(
    told.length < entries.length || told.some(({ receipt }) => receipt),
  );
</script>

<div>
  <div class="heading">
    {#if heading}<h3><bdi>{heading}</bdi></h3>{/if}
    {#if hasMechanics}
      <Button
        variant="quiet"
        small
        icon={Dices}
        aria-pressed={unfolded}
        onclick={() => (unfolded = !unfolded)}
      >
        Mechanics
      </Button>
    {/if}
  </div>
  {#each unfolded ? entries : told as entry (entry.id)}
    <Passage {entry} found={entry.id === found} {unfolded} {onstar} />
  {/each}
</div>

<style>
  .heading {
    display: flex;
    align-items: center;
    justify-content: end;
    gap: var(--space-2);
  }

  .heading > :global(.button) {
    flex: none;
  }

  h3 {
    display: flex;
    flex: 1;
    align-items: center;
    gap: var(--space-3);
    min-width: 0;
    margin-block: var(--space-2);
    color: var(--gold);
    font-size: var(--text-xl);
    overflow-wrap: anywhere;
  }

  h3::after {
    flex: 1;
    border-top: 1px solid var(--line);
    content: '';
  }
</style>
