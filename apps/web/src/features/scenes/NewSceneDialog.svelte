<script lang="ts">
  import Dialog from '../../ui/Dialog.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import PipPlanFields from '../../games/pips/PipPlanFields.svelte';
  import CommandButton from '../../room/CommandButton.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import { PictureUploads } from '../pictures/uploads.svelte.ts';
  import { GAME_OPTIONS } from './games.ts';
  import HeadingFields from './HeadingFields.svelte';
  import { planDraft, sceneOf } from './plan-draft.ts';
  import PlanNotices from './PlanNotices.svelte';
  import Samples from './Samples.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const room = getRoom();

  const uploads = new PictureUploads(room);
  const draft = planDraft(room, { name: 'new-scene', isNew: true }, () => ({ game: 'pips' }));

  function started() {
    draft.forget();
    onclose();
  }
</script>

<Dialog title="New scene" shape="wide" {onclose}>
  <div class="columns">
    <section class="stack">
      <h3 class="eyebrow">Ready to play</h3>
      <Samples onstarted={onclose} />
    </section>
    <section class="stack">
      <h3 class="eyebrow">Or your own: every field is optional</h3>
      <PlanNotices {draft} />
      <Segmented
        label="Game"
        hideLabel
        options={GAME_OPTIONS}
        value={draft.values.game}
        onchange={(game) => draft.change({ game })}
      />
      <HeadingFields {draft} {uploads}>
        {#if draft.values.game === 'pips'}<PipPlanFields
            bind:plan={() => draft.values, (plan) => draft.change(plan)}
          />{/if}
      </HeadingFields>
    </section>
  </div>
  {#snippet actions()}
    {#if room.game.scene}<p class="hint">Starting a scene ends the running one.</p>{/if}
    {#if uploads.isAwaited}<p class="hint" role="status">Waiting for the picture…</p>{/if}
    <CommandButton
      variant="primary"
      explain
      ready={async () => (await uploads.finished()) && draft.isOpen}
      command={{ type: 'scene.start', ...sceneOf(draft.values) }}
      ondone={started}
    >
      Start this scene
    </CommandButton>
  {/snippet}
</Dialog>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
    align-items: start;
    gap: var(--space-5);
  }
</style>
