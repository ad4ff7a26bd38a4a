<script lang="ts">
  import type { Prepared, ScenePlan } from '@open-stakes/rules';
  import { untrack } from 'svelte';
  import Segmented from '../../../ui/Segmented.svelte';
  import PipPlanFields from '../../../games/pips/PipPlanFields.svelte';
  import { getRoom } from '../../../room/room.svelte.ts';
  import { GAME_OPTIONS } from '../../scenes/games.ts';
  import HeadingFields from '../../scenes/HeadingFields.svelte';
  import { PlanDraft } from '../../scenes/plan-draft.svelte.ts';
  import StakesDiceFields from '../../../games/tic/StakesDiceFields.svelte';
  import EditorDialog from '../library/EditorDialog.svelte';
  import NpcFields from './NpcFields.svelte';
  import ScenePreview from './ScenePreview.svelte';

  const { scene, onclose }: { scene: Prepared<ScenePlan> | null; onclose: () => void } = $props();
  const room = getRoom();

  const draft = untrack(
    () => new PlanDraft(room, `prep-${scene?.id ?? 'scene'}`, scene?.plan ?? { game: 'tic' }),
  );
  // If another GM deletes the scene meanwhile, the work is saved as a new one.
  const item = $derived(room.view.gm?.prep.scenes.find((id) => id === scene?.id));

  function change(changes: Partial<ScenePlan>) {
    draft.plan = { ...draft.plan, ...changes };
  }
</script>

<EditorDialog
  title={scene ? 'Edit a prepared scene' : 'Prepare a scene'}
  save={{ type: 'prep.saveScene', item, plan: draft.plan }}
  {draft}
  {onclose}
>
  <Segmented
    label="Game"
    hideLabel
    options={GAME_OPTIONS}
    value={draft.plan.game}
    onchange={(game) => change({ game })}
  />
  <div class="stack">
    <HeadingFields bind:plan={draft.plan} />
    {#if draft.plan.game === 'pips'}
      <PipPlanFields bind:plan={draft.plan} />
    {:else}
      <StakesDiceFields
        bind:stakes={() => draft.plan.stakes, (stakes) => change({ stakes })}
        bind:choiceStakes={
          () => draft.plan.choiceStakes, (choiceStakes) => change({ choiceStakes })
        }
      />
    {/if}
    <NpcFields npcs={draft.plan.npcs} onchange={(npcs) => change({ npcs })} />
  </div>
  {#snippet preview(close)}<ScenePreview plan={draft.plan} onclose={close} />{/snippet}
</EditorDialog>
