<script lang="ts">
  import type { Scene } from '@open-stakes/rules';
  import { untrack } from 'svelte';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import TextField from '../../ui/TextField.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import HeadingFields from './HeadingFields.svelte';
  import { PlanDraft } from './plan-draft.svelte.ts';

  const { scene, onclose }: { scene: Scene; onclose: () => void } = $props();
  const room = getRoom();

  const { id, ...heading } = untrack(() => scene);
  const draft = new PlanDraft(room, `scene:${id}`, {
    ...heading,
    notes: room.view.gm?.secrets.scene.notes,
    timeframe: room.game.pips.scene?.timeframe,
  });

  function discard() {
    draft.forget();
    onclose();
  }

  async function save() {
    const { game, title, readAloud, notes, picture, timeframe } = draft.plan;
    const answers = [
      await room.send({ type: 'scene.edit', scene: id, title, readAloud, notes, picture }),
    ];
    if (game === 'pips')
      answers.push(await room.send({ type: 'pips.setTimeframe', scene: id, timeframe }));
    if (answers.every(({ status }) => status === 'done')) discard();
  }
</script>

<Dialog title="Edit the scene" {onclose}>
  <HeadingFields bind:plan={draft.plan}>
    {#if scene.game === 'pips'}
      <TextField
        label="Timeframe"
        bind:value={
          () => draft.plan.timeframe, (timeframe) => (draft.plan = { ...draft.plan, timeframe })
        }
      />
    {/if}
  </HeadingFields>
  {#snippet actions()}
    <Button variant="quiet" onclick={discard}>Discard changes</Button>
    <Button variant="primary" onclick={save}>Save</Button>
  {/snippet}
</Dialog>
