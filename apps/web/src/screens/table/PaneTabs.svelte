<script lang="ts" module>
  import Dices from '@lucide/svelte/icons/dices';
  import Drama from '@lucide/svelte/icons/drama';
  import Library from '@lucide/svelte/icons/library';
  import NotebookText from '@lucide/svelte/icons/notebook-text';
  import ScrollText from '@lucide/svelte/icons/scroll-text';

  const PANES = {
    table: { label: 'Table', Icon: Dices },
    cast: { label: 'Cast', Icon: Drama },
    feed: { label: 'Feed', Icon: ScrollText },
    notes: { label: 'Notes', Icon: NotebookText },
    prep: { label: 'Prep', Icon: Library },
  };
</script>

<script lang="ts">
  import type { Unread } from '../../features/feed/unread.svelte.ts';
  import { getRoom, type Pane } from '../../room/room.svelte.ts';

  interface Props {
    panes: Pane[];
    current: Pane;
    unread: Unread;
    /** A GM is showing something that this person has yet to look at. */
    hasUnseen: boolean;
    onchoose: (pane: Pane) => void;
  }

  const { panes, current, unread, hasUnseen, onchoose }: Props = $props();
  const room = getRoom();
</script>

<nav aria-label="Parts of the room" class={{ many: panes.length > 3 }}>
  {#each panes as pane (pane)}
    {const { label, Icon } = $derived(PANES[pane])}
    <button
      type="button"
      aria-keyshortcuts={pane === 'prep' ? 'P' : undefined}
      aria-current={pane === current}
      onclick={() => onchoose(pane)}
    >
      <Icon size={18} aria-hidden="true" />
      <span class="label">{label}</span>
      {#if pane !== current && pane === 'feed' && unread.count > 0}
        {const forMe = $derived(unread.calls.length)}
        <span class={['news', forMe > 0 ? 'for-me' : 'words']}>
          {unread.count > 99 ? '99+' : unread.count}
          <span class="visually-hidden">unread{forMe > 0 ? `, ${forMe} for you` : ''}</span>
        </span>
      {:else if pane !== current && pane === 'table' && room.myMove}
        <span class="news">!<span class="visually-hidden"> your move</span></span>
      {:else if pane === 'table' && hasUnseen}
        <span class="news">!<span class="visually-hidden"> something is shown</span></span>
      {/if}
    </button>
  {/each}
</nav>

<style>
  nav {
    display: flex;
    grid-area: tabs;
    padding-bottom: env(safe-area-inset-bottom);
    border-block: 1px solid var(--line);
    background: var(--sunken);
  }

  button {
    position: relative;
    display: flex;
    flex: 1;
    align-items: center;
    justify-content: center;
    gap: var(--space-1);
    min-height: var(--target);
    border: 0;
    background: none;
    color: var(--text-soft);
    font-size: var(--text-sm);
    font-weight: 550;
    outline-offset: -2px;
  }

  [aria-current='true'] {
    box-shadow: inset 0 -2px var(--gold);
    color: var(--text);
  }

  .news {
    min-width: 1.125rem;
    padding-inline: var(--space-1);
    border-radius: var(--radius-round);
    background: var(--gold-fill);
    color: var(--on-gold);
    font-size: var(--text-xs);
    font-weight: 700;
  }

  .words {
    background: var(--text-soft);
    color: var(--ground);
  }

  .for-me {
    background: var(--chaos);
    color: var(--ground);
  }

  .many button {
    flex-direction: column;
    gap: 0;
    font-size: var(--text-xs);
  }

  .many .news {
    position: absolute;
    inset: 2px auto auto calc(50% + 0.5rem);
  }

  @media (min-width: 48rem) and (min-height: 30rem) {
    nav {
      border-top: 0;
      border-inline-start: 1px solid var(--line);
    }
  }

  @media (height < 30rem) and (width >= 34rem) {
    nav {
      flex-direction: column;
      padding: 0 0 0 env(safe-area-inset-left);
      border-block: 0;
      border-inline-end: 1px solid var(--line);
    }

    button {
      flex-direction: column;
      width: 3.25rem;
      padding: 0;
      font-size: var(--text-xs);
    }

    [aria-current='true'] {
      box-shadow: inset -2px 0 var(--gold);
    }
  }
</style>
