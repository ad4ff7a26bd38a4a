<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import Eye from '@lucide/svelte/icons/eye';
  import Pencil from '@lucide/svelte/icons/pencil';
  import type { Prepared } from '@open-stakes/rules';
  import { tick, type Snippet } from 'svelte';
  import Button from '../../../ui/Button.svelte';
  import { fileName } from '../../files/download.ts';
  import DownloadButton from '../../files/DownloadButton.svelte';
  import Thumbnail from '../../pictures/Thumbnail.svelte';
  import { getRoom } from '../../../room/room.svelte.ts';
  import DeleteButton from './DeleteButton.svelte';
  import { dragging } from './dragging.ts';

  interface Props {
    item: Prepared<{ title: string; picture: string | null }>;
    /** Its place on the shelf, and how many the shelf holds. */
    index: number;
    count: number;
    icon: LucideIcon;
    summary: string;
    hasDraft: boolean;
    hasBoard?: boolean;
    whyNotEdit: string | null;
    onedit: () => void;
    onpreview: () => void;
    /** The one act that needs no unfolding, and further ones. */
    act: Snippet;
    more: Snippet;
  }

  const {
    item,
    index,
    count,
    icon,
    summary,
    hasDraft,
    hasBoard = false,
    whyNotEdit,
    onedit,
    onpreview,
    act,
    more,
  }: Props = $props();
  const room = getRoom();
  const titleId = $props.id();
  let unfolded = $state(false);

  function move(moved: string, to: number) {
    return room.send({ type: 'prep.move', item: moved, to });
  }

  async function step({ currentTarget: button }: MouseEvent, by: number) {
    await move(item.id, index + by);
    await tick();
    // An element loses the focus when it is moved.
    if (button instanceof HTMLElement) button.focus();
  }
</script>

<li
  class="card"
  aria-labelledby={titleId}
  {@attach dragging(item.id, (dropped) => move(dropped, index))}
>
  <div class="line">
    <Thumbnail image={item.plan.picture} alt={item.plan.title} {icon} />
    <div class="words">
      <h3 id={titleId}><bdi>{item.plan.title}</bdi></h3>
      <p class="hint">
        {summary}{#if hasDraft}&nbsp;· <b>Unsaved draft</b>{/if}
      </p>
    </div>
    <div class="buttons">
      <div class="row acts">{@render act()}</div>
      <Button
        small
        variant="quiet"
        icon={Ellipsis}
        aria-label="More for {item.plan.title}"
        aria-expanded={unfolded}
        onclick={() => (unfolded = !unfolded)}
      />
    </div>
  </div>
  {#if unfolded}
    <div class="row more">
      <Button small variant="quiet" icon={Pencil} whyNot={whyNotEdit} onclick={onedit}>Edit</Button>
      <Button small variant="quiet" icon={Eye} onclick={onpreview}>Preview as a player</Button>
      {@render more()}
      <Button
        small
        variant="quiet"
        icon={ArrowUp}
        data-repeats
        whyNot={index === 0 ? 'It is already first.' : null}
        onclick={(event) => step(event, -1)}
      >
        Move up
      </Button>
      <Button
        small
        variant="quiet"
        icon={ArrowDown}
        data-repeats
        whyNot={index === count - 1 ? 'It is already last.' : null}
        onclick={(event) => step(event, 1)}
      >
        Move down
      </Button>
      <DownloadButton
        small
        variant="quiet"
        path="prep/export?only={item.id}"
        saveAs={fileName([item.plan.title, 'prep'], 'json')}
      >
        Save as a file
      </DownloadButton>
      <DeleteButton
        along={hasBoard ? 'its board' : undefined}
        ondelete={() => room.send({ type: 'prep.delete', item: item.id })}
      />
    </div>
  {/if}
</li>

<style>
  li {
    padding: var(--space-2);
  }

  li:global([data-drop-target]) {
    border-color: var(--text);
    border-style: dashed;
  }

  .line,
  .buttons {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  .line {
    flex-wrap: wrap;
    row-gap: 0;
  }

  .buttons {
    gap: var(--space-1);
    margin-inline-start: auto;
  }

  /* A long word sends the buttons to the next line before it breaks. */
  .words {
    flex: 1;
    max-width: calc(100% - 4.5rem);
    padding-inline-start: var(--space-1);
  }

  .acts {
    flex-direction: column;
    align-items: stretch;
    gap: var(--space-1);
    max-width: 6rem;
  }

  h3 {
    font-size: var(--text-md);
  }

  h3 bdi {
    overflow-wrap: break-word;
  }

  .hint {
    font-size: var(--text-xs);
  }

  .more {
    gap: 0;
    margin-top: var(--space-2);
    padding-top: var(--space-1);
    border-top: 1px solid var(--line);
  }
</style>
