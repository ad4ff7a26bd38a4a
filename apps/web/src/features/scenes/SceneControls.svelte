<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Theater from '@lucide/svelte/icons/theater';
  import { onlyEndingIsLeft, type ScenePlanInput } from '@open-stakes/rules';
  import Button from '../../ui/Button.svelte';
  import CommandButton from '../../room/CommandButton.svelte';
  import { gmIsBusy, rulingsNeedTheRoom } from '../../room/crowding.ts';
  import { getRoom } from '../../room/room.svelte.ts';
  import EndSceneButton from './EndSceneButton.svelte';
  import NewSceneDialog from './NewSceneDialog.svelte';
  import EditSceneDialog from './EditSceneDialog.svelte';

  /** `pipScene` is what Start pip scene starts. */
  const { pipScene = { game: 'pips' } }: { pipScene?: ScenePlanInput } = $props();
  const room = getRoom();

  let dialog = $state<'new' | 'edit' | null>(null);
  const onclose = () => (dialog = null);

  const scene = $derived(room.game.scene);
  // When ending is all that is left, the pip panel offers it as the next step.
  const spent = $derived(onlyEndingIsLeft(room.view));
  // The panel keeps to what the moment asks of the GM: answers to players, or rulings on a roll.
  const hasAnswersToGive = $derived(room.game.tic.proposals.length > 0);
  const isBusy = $derived(hasAnswersToGive || rulingsNeedTheRoom(room));
  $effect(() => {
    if (!gmIsBusy(room)) room.showsMore = false;
  });
</script>

{#if scene?.game !== 'pips'}
  <CommandButton
    small
    variant="quiet"
    icon={Dices}
    command={{ type: 'scene.start', plan: pipScene }}
  >
    Start pip scene
  </CommandButton>
{/if}

{#if scene}
  {#if !spent}<EndSceneButton />
  {/if}
  {#if isBusy && !hasAnswersToGive}
    <Button
      small
      variant="quiet"
      icon={Ellipsis}
      aria-label="More for the scene"
      onclick={() => (room.showsMore = true)}
    />
  {:else if !isBusy}
    <Button
      small
      variant="quiet"
      icon={Theater}
      aria-label="New scene"
      onclick={() => (dialog = 'new')}
    />
  {/if}
  <!-- The scene's words may be why the game was paused. -->
  {#if !isBusy || room.view.safety.paused}
    <Button
      small
      variant="quiet"
      icon={Pencil}
      aria-label="Edit the scene"
      onclick={() => (dialog = 'edit')}
    />{/if}
{:else}
  <Button small variant="quiet" icon={Theater} onclick={() => (dialog = 'new')}>New scene</Button>
{/if}

{#if dialog === 'new'}
  <NewSceneDialog {onclose} />
{:else if dialog === 'edit' && scene}
  {#key scene.id}
    <EditSceneDialog {scene} {onclose} />
  {/key}
{/if}
