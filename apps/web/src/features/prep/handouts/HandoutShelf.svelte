<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Plus from '@lucide/svelte/icons/plus';
  import Presentation from '@lucide/svelte/icons/presentation';
  import Scroll from '@lucide/svelte/icons/scroll';
  import UserLock from '@lucide/svelte/icons/user-lock';
  import { byId, type Handout, type Prepared } from '@open-stakes/rules';
  import Button from '../../../ui/Button.svelte';
  import CommandButton from '../../../room/CommandButton.svelte';
  import { getRoom } from '../../../room/room.svelte.ts';
  import AddPictures from '../AddPictures.svelte';
  import type { LiveLibrary } from '../library/library.svelte.ts';
  import { Gradually } from '../library/gradually.svelte.ts';
  import ShelfItem from '../library/ShelfItem.svelte';
  import GiveDialog from './GiveDialog.svelte';
  import HandoutDialog from './HandoutDialog.svelte';
  import HandoutEditor from './HandoutEditor.svelte';
  import { isOutdated, showToAll } from './showing.ts';

  const { library }: { library: LiveLibrary } = $props();
  const room = getRoom();

  let editing = $state.raw<{ item: string | null } | null>(null);
  let giving = $state.raw<Handout | null>(null);
  let previewed = $state.raw<Handout | null>(null);

  const shown = $derived(room.game.props.handouts);
  const handouts = new Gradually(() => library.handouts);
  /** Deleted from the library while they were on the table. */
  const strays = $derived(shown.filter(({ id }) => !room.view.gm?.prep.handouts.includes(id)));

  function describe(handout: Prepared<Handout>): string {
    if (isOutdated(room, handout)) return 'An earlier version is on the table';
    return byId(shown, handout.id) ? 'On the table' : 'Not on the table';
  }
</script>

<div class="row">
  <Button small icon={Plus} onclick={() => (editing = { item: null })}>Prepare a handout</Button>
  <AddPictures to="handouts" />
  <p class="hint">A letter, a map or a face. It stays private until you reveal it.</p>
</div>

{#if library.handouts.length > 0}
  <ol class="bare-list stack" aria-label="Prepared handouts">
    {#each handouts.drawn as handout, index (handout.id)}
      {const { id, plan } = $derived(handout)}
      {const isShown = $derived(byId(shown, id) !== undefined)}
      {const verb = $derived(isShown ? 'Put away' : 'Reveal')}
      <ShelfItem
        item={handout}
        {index}
        count={library.handouts.length}
        icon={Scroll}
        summary={describe(handout)}
        hasDraft={editing?.item !== handout.id && library.hasDraft(handout.id)}
        whyNotEdit={library.whyNotUse}
        onedit={() => (editing = { item: handout.id })}
        onpreview={() => (previewed = plan)}
      >
        {#snippet act()}
          {#if isOutdated(room, handout)}
            <CommandButton
              small
              aria-label="Show the edit of {plan.title}"
              command={{ type: 'handout.reveal', handout: id, plan }}
              whyNot={library.whyNotUse}
            >
              Show the edit
            </CommandButton>
          {/if}
          <CommandButton
            small
            aria-label="{verb} {plan.title}"
            command={isShown
              ? { type: 'handout.putAway', handout: id }
              : { type: 'handout.reveal', handout: id, plan }}
            whyNot={library.whyNotUse}
          >
            {verb}
          </CommandButton>
        {/snippet}
        {#snippet more()}
          <CommandButton
            small
            variant="quiet"
            icon={Presentation}
            command={showToAll(room, handout)}
            whyNot={library.whyNotUse}
          >
            Show to all
          </CommandButton>
          <Button
            small
            variant="quiet"
            icon={UserLock}
            whyNot={library.whyNotUse}
            onclick={() => (giving = plan)}
          >
            Show to some players
          </Button>
          <CommandButton
            small
            variant="quiet"
            icon={Copy}
            command={{ type: 'prep.saveHandout', after: id, plan }}
            whyNot={library.whyNotUse}
          >
            Duplicate
          </CommandButton>
        {/snippet}
      </ShelfItem>
    {/each}
  </ol>
{/if}

{#each strays as { id, title } (id)}
  <div class="row">
    <p class="hint"><bdi>{title}</bdi> is on the table, but no longer in the library.</p>
    <CommandButton
      small
      aria-label="Put away {title}"
      command={{ type: 'handout.putAway', handout: id }}
    >
      Put away
    </CommandButton>
  </div>
{/each}

{#if editing}<HandoutEditor {library} item={editing.item} onclose={() => (editing = null)} />{/if}
{#if giving}<GiveDialog plan={giving} onclose={() => (giving = null)} />{/if}
{#if previewed}<HandoutDialog handout={previewed} onclose={() => (previewed = null)} />{/if}

<style>
  ol {
    gap: var(--space-2);
  }

  .hint {
    flex: 1 1 12rem;
  }
</style>
