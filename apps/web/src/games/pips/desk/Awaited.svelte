<script lang="ts">
  import { byId, pipHandOf, upNow, withoutPipsYet, type PipScene } from '@open-stakes/rules';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import CommandButton from '../../../room/CommandButton.svelte';
  import { getRoom } from '../../../room/room.svelte.ts';
  import { isAway } from '../cast.ts';
  import Hand from '../hand/Hand.svelte';
  import SitOutButton from '../SitOutButton.svelte';
  import ChoosingRow from './ChoosingRow.svelte';

  const { scene }: { scene: PipScene } = $props();
  const room = getRoom();

  const choosing = $derived(withoutPipsYet(room.view));
  const up = $derived(upNow(room.view));

  /** It names the round, so that the dialog does not come back with the character's next turn. */
  let standingIn = $state<{ character: string; round: string } | null>(null);
  const played = $derived(
    standingIn?.round === scene.round?.id ? byId(up, standingIn?.character) : undefined,
  );
</script>

{#if choosing.length > 0}
  <div class="choosing">
    {#each choosing as character (character.id)}
      <ChoosingRow {scene} {character} hand={pipHandOf(room.game, character.id)} />
    {/each}
  </div>
{/if}

{#if scene.round && up.length > 0}
  {const round = $derived(scene.round.id)}
  <div class="row">
    {#each up as { id: character, name } (character)}
      <CommandButton small command={{ type: 'pips.skip', round, character }}>
        <span>Skip <bdi>{name}</bdi></span>
      </CommandButton>
      <Button small onclick={() => (standingIn = { character, round })}>
        <span>Play for <bdi>{name}</bdi></span>
      </Button>
      {#if isAway(room, character)}
        <SitOutButton {scene} {character}><span>Sit <bdi>{name}</bdi> out</span></SitOutButton>
      {/if}
    {/each}
  </div>
{/if}

{#if played}
  <Dialog title="Playing for {played.name}" onclose={() => (standingIn = null)}>
    <p class="hint">The feed will say that the GM took this turn.</p>
    <Hand {scene} character={played} />
  </Dialog>
{/if}

<style>
  /* A large table scrolls here, and leaves the next step in sight. */
  .choosing {
    display: grid;
    gap: var(--space-1);
    max-height: max(24dvh, 9.5rem);
    overflow-y: auto;
  }
</style>
