<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Sunrise from '@lucide/svelte/icons/sunrise';
  import { choicesToHeal } from '@open-stakes/rules';
  import { getRoom } from '../../room/room.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import ReadyMadeDialog from './ReadyMadeDialog.svelte';
  import BringOnDialog from './BringOnDialog.svelte';
  import OffStage from './OffStage.svelte';
  import DaysDialog from '../../games/tic/sheet/DaysDialog.svelte';

  const { full }: { full: boolean } = $props();
  const room = getRoom();

  const { scene, characters } = $derived(room.game);
  const betweenScenes = $derived(scene === null);
  const nobodyPlays = $derived(room.view.seats.every(({ character }) => character === null));
  const daysWouldHelp = $derived(
    characters.some(({ sheet }) => choicesToHeal(sheet).length > 0 || sheet.healing.forcedRest > 0),
  );

  let dialog = $state<'character' | 'npc' | 'days' | null>(null);
  const onclose = () => (dialog = null);
</script>

<OffStage {full} />
<div class="row">
  <Button
    small
    variant="quiet"
    icon={Plus}
    aria-label="Add an NPC"
    onclick={() => (dialog = 'npc')}
  >
    NPC
  </Button>
  {#if full || (betweenScenes && nobodyPlays)}
    <Button
      small
      variant="quiet"
      icon={Plus}
      aria-label="Add a ready-made character"
      onclick={() => (dialog = 'character')}
    >
      Character
    </Button>
  {/if}
  {#if full || (betweenScenes && daysWouldHelp)}
    <Button small variant="quiet" icon={Sunrise} onclick={() => (dialog = 'days')}>
      Let days pass
    </Button>
  {/if}
</div>

{#if dialog === 'character'}
  <ReadyMadeDialog {onclose} />
{:else if dialog === 'npc'}
  <BringOnDialog {onclose} />
{:else if dialog === 'days'}
  <DaysDialog {onclose} />
{/if}

<style>
  div {
    gap: 0;
  }
</style>
