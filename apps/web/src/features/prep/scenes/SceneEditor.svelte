<script lang="ts">
  import type { ScenePlanInput } from '@open-stakes/rules';
  import { untrack } from 'svelte';
  import Segmented from '../../../ui/Segmented.svelte';
  import PipPlanFields from '../../../games/pips/PipPlanFields.svelte';
  import { getRoom } from '../../../room/room.svelte.ts';
  import { GAME_OPTIONS } from '../../scenes/games.ts';
  import HeadingFields from '../../scenes/HeadingFields.svelte';
  import { draftOf, planDraft, sceneOf } from '../../scenes/plan-draft.ts';
  import PlanNotices from '../../scenes/PlanNotices.svelte';
  import { PictureUploads } from '../../pictures/uploads.svelte.ts';
  import StakesDiceFields from '../../../games/tic/StakesDiceFields.svelte';
  import EditorDialog from '../library/EditorDialog.svelte';
  import { draftName, following, type LiveLibrary } from '../library/library.svelte.ts';
  import NpcFields from './NpcFields.svelte';
  import ScenePreview from './ScenePreview.svelte';

  const {
    library,
    item,
    onclose,
  }: { library: LiveLibrary; item: string | null; onclose: () => void } = $props();
  const room = getRoom();

  const [id, { fetched }] = untrack(() => [item, library] as const);
  const uploads = new PictureUploads(room);
  const drafted = $derived(
    fetched.value?.scenes
      .filter((scene) => scene.id === id)
      .map((scene) => ({ id: scene.id, plan: draftOf(scene, room.view.gm?.prep.npcNames ?? {}) })),
  );
  const draft = planDraft(
    room,
    { name: draftName(id ?? 'scene'), isNew: id === null },
    following<ScenePlanInput>(() => drafted, id, { game: 'tic' }),
  );
</script>

<EditorDialog
  title={item ? 'Edit a prepared scene' : 'Prepare a scene'}
  save={{ type: 'prep.saveScene', ...sceneOf(draft.values) }}
  {library}
  {item}
  {draft}
  {uploads}
  {onclose}
>
  <PlanNotices {draft} />
  <Segmented
    label="Game"
    hideLabel
    options={GAME_OPTIONS}
    value={draft.values.game}
    onchange={(game) => draft.change({ game })}
  />
  <div class="stack">
    <HeadingFields {draft} {uploads} />
    {#if draft.values.game === 'pips'}
      <PipPlanFields bind:plan={() => draft.values, (plan) => draft.change(plan)} />
    {:else}
      <StakesDiceFields
        bind:stakes={() => draft.values.stakes, (stakes) => draft.change({ stakes })}
        bind:choiceStakes={
          () => draft.values.choiceStakes, (choiceStakes) => draft.change({ choiceStakes })
        }
      />
    {/if}
    <NpcFields {draft} />
  </div>
  {#snippet preview(close)}<ScenePreview scene={sceneOf(draft.values)} onclose={close} />{/snippet}
</EditorDialog>
