<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Dices from '@lucide/svelte/icons/dices';
  import Plus from '@lucide/svelte/icons/plus';
  import Theater from '@lucide/svelte/icons/theater';
  import type { ScenePlan } from '@open-stakes/rules';
  import Button from '../../../ui/Button.svelte';
  import Disclosure from '../../../ui/Disclosure.svelte';
  import CommandButton from '../../../room/CommandButton.svelte';
  import { getRoom } from '../../../room/room.svelte.ts';
  import AddPictures from '../AddPictures.svelte';
  import type { LiveLibrary } from '../library/library.svelte.ts';
  import ShelfItem from '../library/ShelfItem.svelte';
  import ReadyMade from './ReadyMade.svelte';
  import SceneEditor from './SceneEditor.svelte';
  import ScenePreview from './ScenePreview.svelte';
  import { summaryOf } from './summary.ts';

  const { library, onstarted }: { library: LiveLibrary; onstarted: () => void } = $props();
  const room = getRoom();

  let editing = $state.raw<{ item: string | null } | null>(null);
  let previewed = $state.raw<ScenePlan | null>(null);
  let showsReadyMade = $state(room.view.gm?.prep.scenes.length === 0);
</script>

<div class="row">
  <Button variant="primary" icon={Plus} onclick={() => (editing = { item: null })}>
    Prepare a scene
  </Button>
  <AddPictures to="scenes" />
  <p class="hint">A title is all that it needs. Players see nothing until you start it.</p>
</div>

{#if library.scenes.length > 0}
  <ol class="bare-list stack" aria-label="Prepared scenes">
    {#each library.scenes as scene, index (scene.id)}
      {const plan = $derived(scene.plan)}
      <ShelfItem
        item={scene}
        {index}
        count={library.scenes.length}
        icon={plan.game === 'pips' ? Dices : Theater}
        summary={summaryOf(plan)}
        hasDraft={editing?.item !== scene.id && library.hasDraft(scene.id)}
        whyNotEdit={library.whyNotUse}
        onedit={() => (editing = { item: scene.id })}
        onpreview={() => (previewed = plan)}
      >
        {#snippet act()}
          <CommandButton
            small
            aria-label="Start {plan.title}"
            command={{ type: 'scene.start', plan }}
            whyNot={library.whyNotUse}
            ondone={onstarted}
          >
            Start
          </CommandButton>
        {/snippet}
        {#snippet more()}
          <CommandButton
            small
            variant="quiet"
            icon={Copy}
            command={{ type: 'prep.saveScene', after: scene.id, plan }}
            whyNot={library.whyNotUse}
          >
            Duplicate
          </CommandButton>
        {/snippet}
      </ShelfItem>
    {/each}
  </ol>
{/if}

<Disclosure summary="Ready-made scenes and cast" bind:open={showsReadyMade}>
  <ReadyMade {onstarted} />
</Disclosure>

{#if editing}<SceneEditor {library} item={editing.item} onclose={() => (editing = null)} />{/if}
{#if previewed}<ScenePreview plan={previewed} onclose={() => (previewed = null)} />{/if}

<style>
  ol {
    gap: var(--space-2);
  }

  .hint {
    flex: 1 1 12rem;
  }
</style>
