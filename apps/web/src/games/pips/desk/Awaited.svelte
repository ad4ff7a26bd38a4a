<!-- The one character whom the GM is attending to, among those whom the scene waits for. -->
<script lang="ts">
  import { byId, pipHandOf, upNow, withoutPipsYet, type PipScene } from '@open-stakes/rules';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import CommandButton from '../../../room/CommandButton.svelte';
  import { getRoom } from '../../../room/room.svelte.ts';
  import { isAway } from '../cast.ts';
  import { pipControlsOf } from '../controls.svelte.ts';
  import Hand from '../hand/Hand.svelte';
  import SitOutButton from '../SitOutButton.svelte';
  import ChoosingRow from './ChoosingRow.svelte';
  import OfferDialog from './OfferDialog.svelte';
  import { offeringIn } from './offering.ts';

  const { scene }: { scene: PipScene } = $props();
  const room = getRoom();
  const controls = pipControlsOf(room);

  const choosing = $derived(withoutPipsYet(room.view));
  const up = $derived(upNow(room.view));

  const offering = $derived(offeringIn(room));

  /** For whom the GM is writing a price. The panel stays on them for as long as they are choosing. */
  let pricing = $state<string | null>(null);
  const priced = $derived(byId(choosing, pricing));
  $effect(() => {
    if (!priced) pricing = null;
  });

  const chooser = $derived(
    priced ??
      byId(choosing, controls.selected) ??
      offering[0] ??
      choosing.find(({ id }) => choosing.length === 1 || isAway(room, id)),
  );
  const next = $derived(byId(up, controls.selected) ?? up[0]);

  /** The dialog ends with its turn, and does not come back if that turn is taken back. */
  let standingIn = $state<{ character: string; round: string } | null>(null);
  const played = $derived(
    standingIn?.round === scene.round?.id ? byId(up, standingIn?.character) : undefined,
  );
  $effect(() => {
    if (!played) standingIn = null;
  });
</script>

{#if chooser}
  {const hand = $derived(pipHandOf(room.game, chooser.id))}
  {#key chooser.id}
    <ChoosingRow
      {scene}
      character={chooser}
      {hand}
      otherOffers={offering.filter(({ id }) => id !== chooser.id).length}
      onprice={() => (pricing = chooser.id)}
    />
    {#if priced && hand}
      <OfferDialog {scene} {hand} name={priced.name} onclose={() => (pricing = null)} />
    {/if}
  {/key}
{:else if choosing.length > 0}
  <p class="hint choosing">Select a character to roll, choose or name a price for them.</p>
{/if}

{#if scene.round && next}
  {const round = $derived(scene.round.id)}
  {const { id: character, name } = $derived(next)}
  <div class="turn">
    <CommandButton small variant="quiet" command={{ type: 'pips.skip', round, character }}>
      <span>Skip <bdi>{name}</bdi></span>
    </CommandButton>
    <Button
      small
      variant="quiet"
      onclick={() => (standingIn = controls.standIn({ character, round }))}
    >
      <span>Play for <bdi>{name}</bdi></span>
    </Button>
    {#if isAway(room, character)}
      <SitOutButton variant="quiet" {scene} {character}>
        <span>Sit <bdi>{name}</bdi> out</span>
      </SitOutButton>
    {/if}
  </div>
{/if}

{#if played}
  <Dialog title="Playing for {played.name}" onclose={() => (standingIn = null)}>
    <p class="hint">The feed will say that the GM took this turn.</p>
    <Hand {scene} character={played} />
  </Dialog>
{/if}

<style>
  .turn {
    display: flex;
    gap: var(--space-1);
  }

  .turn > :global(button.button) {
    border-color: var(--line);
  }

  span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
