<script lang="ts">
  import BookMarked from '@lucide/svelte/icons/book-marked';
  import Check from '@lucide/svelte/icons/check';
  import Copy from '@lucide/svelte/icons/copy';
  import Dices from '@lucide/svelte/icons/dices';
  import MapIcon from '@lucide/svelte/icons/map';
  import Plus from '@lucide/svelte/icons/plus';
  import Theater from '@lucide/svelte/icons/theater';
  import { scenesUpNext, type PreparedScene } from '@open-stakes/rules';
  import { SvelteMap } from 'svelte/reactivity';
  import Button from '../../../ui/Button.svelte';
  import Disclosure from '../../../ui/Disclosure.svelte';
  import CommandButton from '../../../room/CommandButton.svelte';
  import { getRoom } from '../../../room/room.svelte.ts';
  import AddPictures from '../AddPictures.svelte';
  import type { LiveLibrary } from '../library/library.svelte.ts';
  import { Gradually } from '../library/gradually.svelte.ts';
  import ShelfItem from '../library/ShelfItem.svelte';
  import ChapterDialog from './ChapterDialog.svelte';
  import ChapterHeading from './ChapterHeading.svelte';
  import ReadyMade from './ReadyMade.svelte';
  import SceneEditor from './SceneEditor.svelte';
  import ScenePreview from './ScenePreview.svelte';
  import { npcsOf, summaryOf, tellDead } from './summary.ts';

  /** A longer shelf opens only the chapter that is up next. */
  const SHORT_SHELF = 20;

  interface Props {
    library: LiveLibrary;
    onstarted: () => void;
    onboard: (scene: string) => void;
  }

  const { library, onstarted, onboard }: Props = $props();
  const room = getRoom();

  let editing = $state.raw<{ item: string | null } | null>(null);
  let previewed = $state.raw<PreparedScene | null>(null);
  let showsReadyMade = $state(room.view.gm?.prep.scenes.length === 0);
  let grouping = $state.raw<{ chapter: string | null } | null>(null);

  const chapters = $derived(library.scenes.map(({ id }) => room.view.gm?.prep.chapters[id]));
  const boards = $derived(room.view.gm?.boards ?? []);
  const played = $derived(room.view.gm?.prep.played ?? []);

  const unfolded = new SvelteMap<string, boolean>();
  const chapterUpNext = $derived(room.view.gm?.prep.chapters[scenesUpNext(room.view)[0] ?? '']);

  function isOpen(chapter: string | undefined): boolean {
    if (chapter === undefined) return true;
    return unfolded.get(chapter) ?? (chapters.length <= SHORT_SHELF || chapter === chapterUpNext);
  }

  /** A folded chapter keeps the row of its first scene, for the heading. */
  const rows = new Gradually(() =>
    library.scenes
      .map((scene, index) => ({ scene, index, opens: chapters[index] !== chapters[index - 1] }))
      .filter(({ index, opens }) => opens || isOpen(chapters[index])),
  );

  function progressOf(scene: string): string {
    if (scene === room.view.gm?.secrets.scene.item) return 'Running · ';
    return played.includes(scene) ? 'Played · ' : '';
  }
</script>

<div class="row">
  <Button small icon={Plus} onclick={() => (editing = { item: null })}>Prepare a scene</Button>
  <AddPictures to="scenes" />
  {#if library.scenes.length > 1}
    <Button small variant="quiet" icon={BookMarked} onclick={() => (grouping = { chapter: null })}>
      New chapter
    </Button>
  {/if}
  {#if library.scenes.length === 0}<p class="hint">
      A title is all that it needs. Players see nothing until you start it.
    </p>{/if}
</div>

{#if library.scenes.length > 0}
  <ol class="bare-list stack" aria-label="Prepared scenes">
    {#each rows.drawn as row (row.scene.id)}
      {const scene = $derived(row.scene)}
      {const index = $derived(row.index)}
      {const chapter = $derived(chapters[index])}
      {const { plan, cast, tracks } = $derived(scene)}
      {const isPlayed = $derived(played.includes(scene.id))}
      {const hasBoard = $derived(boards.some((board) => board.preparedScene === scene.id))}
      {const dead = $derived(tellDead(npcsOf(room.view, scene), library.fetched.value?.npcs))}
      {const gameIcon = $derived(plan.game === 'pips' ? Dices : Theater)}
      {#if row.opens}
        <ChapterHeading
          {chapter}
          scenes={chapters.filter((other) => other === chapter).length}
          open={isOpen(chapter)}
          ontoggle={(name) => unfolded.set(name, !isOpen(name))}
          onedit={(name) => (grouping = { chapter: name })}
        />
      {/if}
      {#if isOpen(chapter)}
        <ShelfItem
          item={scene}
          {index}
          count={library.scenes.length}
          icon={isPlayed ? Check : gameIcon}
          summary={progressOf(scene.id) +
            summaryOf(scene) +
            (hasBoard ? ' · Board' : '') +
            (dead ? ` · ${dead}` : '')}
          {hasBoard}
          hasDraft={editing?.item !== scene.id && library.hasDraft(scene.id)}
          whyNotEdit={library.whyNotUse}
          onedit={() => (editing = { item: scene.id })}
          onpreview={() => (previewed = scene)}
        >
          {#snippet act()}
            <CommandButton
              small
              aria-label="Start {plan.title}"
              command={{ type: 'scene.start', item: scene.id, plan, cast, tracks }}
              whyNot={library.whyNotUse}
              ondone={onstarted}
            >
              Start
            </CommandButton>
          {/snippet}
          {#snippet more()}
            <Button small variant="quiet" icon={MapIcon} onclick={() => onboard(scene.id)}>
              {hasBoard ? 'Edit its board' : 'Prepare a board'}
            </Button>
            <CommandButton
              small
              variant="quiet"
              icon={Check}
              command={{ type: 'prep.setPlayed', item: scene.id, played: !isPlayed }}
            >
              {isPlayed ? 'Mark as unplayed' : 'Mark as played'}
            </CommandButton>
            <CommandButton
              small
              variant="quiet"
              icon={Copy}
              command={{ type: 'prep.saveScene', after: scene.id, plan, cast, tracks }}
              whyNot={library.whyNotUse}
            >
              Duplicate
            </CommandButton>
          {/snippet}
        </ShelfItem>
      {/if}
    {/each}
  </ol>
{/if}

<Disclosure summary="Ready-made scenes and cast" bind:open={showsReadyMade}>
  <ReadyMade {onstarted} />
</Disclosure>

{#if editing}<SceneEditor {library} item={editing.item} onclose={() => (editing = null)} />{/if}
{#if grouping}<ChapterDialog
    {library}
    chapter={grouping.chapter}
    onclose={() => (grouping = null)}
  />{/if}
{#if previewed}<ScenePreview scene={previewed} onclose={() => (previewed = null)} />{/if}

<style>
  ol {
    gap: var(--space-2);
  }

  .hint {
    flex: 1 1 12rem;
  }
</style>
