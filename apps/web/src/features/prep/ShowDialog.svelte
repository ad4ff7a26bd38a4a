<!-- Everything that a GM could show to all, each one press away. -->
<script lang="ts">
  import ImageIcon from '@lucide/svelte/icons/image';
  import Scroll from '@lucide/svelte/icons/scroll';
  import { byId, type Command } from '@open-stakes/rules';
  import CommandButton from '../../room/CommandButton.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import FetchStatus from '../files/FetchStatus.svelte';
  import { listPictures } from '../pictures/listing.ts';
  import Thumbnail from '../pictures/Thumbnail.svelte';
  import { showToAll } from './handouts/showing.ts';
  import { LiveLibrary } from './library/library.svelte.ts';
  import { nameOfPicture } from './picture-names.ts';

  interface Showable {
    id: string;
    name: string;
    picture: string | null;
    seen: boolean;
    command: Command;
  }

  const { onclose }: { onclose: () => void } = $props();
  const room = getRoom();
  const library = new LiveLibrary(room);
  const stored = listPictures(room);

  const handouts = $derived(
    library.handouts.map((handout): Showable => {
      const { id, plan } = handout;
      const onTable = byId(room.game.props.handouts, id);
      const { title, picture } = onTable ?? plan;
      const command = showToAll(room, handout);
      return { id, name: title, picture, seen: onTable !== undefined, command };
    }),
  );

  const pictures = $derived(
    (stored.value?.images ?? [])
      .map(({ id, revealed }, index): Showable => {
        const name = nameOfPicture(room, library, id) ?? `Picture ${index + 1}`;
        const command = { type: 'spotlight.show', picture: id } as const;
        return { id, name, picture: id, seen: revealed, command };
      })
      .filter(({ id }) => !handouts.some(({ picture }) => picture === id))
      .reverse(),
  );
</script>

<Dialog title="Show to all" shape="wide" {onclose}>
  <FetchStatus fetched={library.fetched} />
  <FetchStatus fetched={stored} />
  {#if library.fetched.value && stored.value}
    <ul class="bare-list">
      {#each [...handouts, ...pictures] as { id, name, picture, seen, command } (id)}
        <li>
          <CommandButton
            aria-label="Show {name} to all"
            {command}
            whyNot={library.whyNotUse}
            ondone={onclose}
          >
            <Thumbnail image={picture} alt="" icon={picture ? ImageIcon : Scroll} />
            <bdi>{name}</bdi>
            {#if !seen}<span class="hint">Not on the table yet</span>{/if}
          </CommandButton>
        </li>
      {:else}
        <li class="hint">There is nothing to show yet. Add handouts and pictures under Prep.</li>
      {/each}
    </ul>
  {/if}
</Dialog>

<style>
  ul {
    --thumbnail-size: 100%;
    --picture-height: 100%;
    --picture-fit: contain;

    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(8rem, 1fr));
    gap: var(--space-2);
  }

  .hint:only-child {
    grid-column: 1 / -1;
  }

  li :global(button) {
    flex-direction: column;
    justify-content: start;
    gap: var(--space-1);
    width: 100%;
    height: 100%;
    padding: var(--space-2);
    font-size: var(--text-sm);
    overflow-wrap: anywhere;
  }

  li :global(img) {
    position: absolute;
    inset: 0;
    height: 100%;
    background: var(--sunken);
  }

  span {
    font-size: var(--text-xs);
    font-weight: 400;
  }
</style>
