<script lang="ts">
  import { fingerprintOf, type Command, type Scene } from '@open-stakes/rules';
  import { untrack } from 'svelte';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import TextField from '../../ui/TextField.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import { PictureUploads } from '../pictures/uploads.svelte.ts';
  import HeadingFields from './HeadingFields.svelte';
  import { planDraft } from './plan-draft.ts';
  import PlanNotices from './PlanNotices.svelte';
  import SaveButton from './SaveButton.svelte';

  const { scene, onclose }: { scene: Scene; onclose: () => void } = $props();
  const room = getRoom();

  const { id, game } = untrack(() => scene);
  const uploads = new PictureUploads(room);
  const draft = planDraft(room, { name: `scene:${id}`, isNew: false }, () => ({
    game,
    title: room.game.scene?.title,
    readAloud: room.game.scene?.readAloud,
    picture: room.game.scene?.picture,
    timeframe: room.game.pips.scene?.timeframe,
  }));

  const commands = $derived.by(() => {
    const { timeframe, ...heading } = draft.changes;
    const edits: Command[] = [];
    if (Object.keys(heading).length > 0) {
      const replaces = fingerprintOf(draft.stored, heading);
      edits.push({ type: 'scene.edit', scene: id, ...heading, replaces });
    }
    if (timeframe !== undefined) {
      const replaces = fingerprintOf(draft.stored, { timeframe });
      edits.push({ type: 'pips.setTimeframe', scene: id, timeframe, replaces });
    }
    return edits;
  });

  function discard() {
    draft.forget();
    onclose();
  }

  async function send() {
    const answers = await Promise.all(commands.map((command) => room.send(command)));
    return answers.every(({ status }) => status === 'done');
  }
</script>

<Dialog title="Edit the scene" {onclose}>
  <PlanNotices {draft} />
  <div class="stack" inert={draft.isSaving}>
    <HeadingFields {draft} {uploads} running>
      {#if game === 'pips'}
        <TextField
          label="Timeframe"
          bind:value={() => draft.values.timeframe, (timeframe) => draft.change({ timeframe })}
        />
      {/if}
    </HeadingFields>
  </div>
  {#snippet actions()}
    <Button variant="quiet" onclick={discard}>Discard changes</Button>
    <SaveButton
      {draft}
      {uploads}
      whyNot={commands.map((command) => room.whyNot(command)).find(Boolean) ?? null}
      {send}
      onsaved={onclose}
    >
      Save
    </SaveButton>
  {/snippet}
</Dialog>
