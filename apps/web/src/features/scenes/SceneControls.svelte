<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import NotebookText from '@lucide/svelte/icons/notebook-text';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Theater from '@lucide/svelte/icons/theater';
  import { onlyEndingIsLeft, type ScenePlanInput } from '@open-stakes/rules';
  import Button from '../../ui/Button.svelte';
  import CommandButton from '../../room/CommandButton.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import EndSceneButton from './EndSceneButton.svelte';
  import NewSceneDialog from './NewSceneDialog.svelte';
  import EditSceneDialog from './EditSceneDialog.svelte';
  import RichText from '../../ui/text/RichText.svelte';

  /** `pipScene` is what Start pip scene starts. */
  const { pipScene = { game: 'pips' } }: { pipScene?: ScenePlanInput } = $props();
  const room = getRoom();

  let dialog = $state<'new' | 'edit' | null>(null);
  let readingNotes = $state(false);
  const onclose = () => (dialog = null);

  const scene = $derived(room.game.scene);
  const notes = $derived(room.view.gm?.secrets.scene.notes);
  // When ending is all that is left, the pip panel offers it as the next step.
  const spent = $derived(onlyEndingIsLeft(room.view));
</script>

{#if notes && readingNotes}<div class="card hint notes">
    <RichText kind="long" text={notes} />
  </div>{/if}

{#if scene?.game !== 'pips'}
  <CommandButton small icon={Dices} command={{ type: 'scene.start', plan: pipScene }}>
    Start pip scene
  </CommandButton>
{/if}

{#if scene}
  {#if !spent}<EndSceneButton />{/if}
  <Button
    small
    variant="quiet"
    icon={Theater}
    aria-label="New scene"
    onclick={() => (dialog = 'new')}
  />
  <Button
    small
    variant="quiet"
    icon={Pencil}
    aria-label="Edit the scene"
    onclick={() => (dialog = 'edit')}
  />
  {#if notes}
    <Button
      small
      variant="quiet"
      icon={NotebookText}
      aria-label="Secret notes"
      aria-pressed={readingNotes}
      onclick={() => (readingNotes = !readingNotes)}
    />
  {/if}
{:else}
  <Button small icon={Theater} onclick={() => (dialog = 'new')}>New scene</Button>
{/if}

{#if dialog === 'new'}
  <NewSceneDialog {onclose} />
{:else if dialog === 'edit' && scene}
  {#key scene.id}
    <EditSceneDialog {scene} {onclose} />
  {/key}
{/if}

<style>
  .notes {
    flex-basis: 100%;
  }
</style>
