<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Plus from '@lucide/svelte/icons/plus';
  import Scroll from '@lucide/svelte/icons/scroll';
  import { byId, type Handout, type Prepared } from '@open-stakes/rules';
  import Button from '../../../ui/Button.svelte';
  import CommandButton from '../../../room/CommandButton.svelte';
  import { getRoom } from '../../../room/room.svelte.ts';
  import type { LiveLibrary } from '../library/library.svelte.ts';
  import ShelfItem from '../library/ShelfItem.svelte';
  import HandoutDialog from './HandoutDialog.svelte';
  import HandoutEditor from './HandoutEditor.svelte';

  const { library }: { library: LiveLibrary } = $props();
  const room = getRoom();

  let editing = $state.raw<{ handout: Prepared<Handout> | null } | null>(null);
  let previewed = $state.raw<Handout | null>(null);

  const shown = $derived(room.game.props.handouts);
  /** Deleted from the library while they were on the table. */
  const strays = $derived(shown.filter(({ id }) => !room.view.gm?.prep.handouts.includes(id)));

  function describe({ id, plan }: Prepared<Handout>): string {
    const onTable = byId(shown, id);
    if (!onTable) return 'Not on the table';
    const { title, text, picture } = onTable;
    const same = title === plan.title && text === plan.text && picture === plan.picture;
    return same ? 'On the table' : 'An earlier version is on the table';
  }
</script>

<div class="row">
  <Button variant="primary" icon={Plus} onclick={() => (editing = { handout: null })}>
    Prepare a handout
  </Button>
  <p class="hint">A letter, a map or a face. It stays private until you reveal it.</p>
</div>

{#if library.handouts.length > 0}
  <ol class="bare-list stack" aria-label="Prepared handouts">
    {#each library.handouts as handout, index (handout.id)}
      {const { id, plan } = $derived(handout)}
      {const isShown = $derived(byId(shown, id) !== undefined)}
      {const verb = $derived(isShown ? 'Put away' : 'Reveal')}
      <ShelfItem
        item={handout}
        {index}
        count={library.handouts.length}
        icon={Scroll}
        summary={describe(handout)}
        whyNotEdit={library.whyNotUse}
        onedit={() => (editing = { handout })}
        onpreview={() => (previewed = plan)}
      >
        {#snippet act()}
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

{#if editing}<HandoutEditor handout={editing.handout} onclose={() => (editing = null)} />{/if}
{#if previewed}<HandoutDialog handout={previewed} onclose={() => (previewed = null)} />{/if}

<style>
  ol {
    gap: var(--space-2);
  }

  .hint {
    flex: 1 1 12rem;
  }
</style>
