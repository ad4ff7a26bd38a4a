<script lang="ts">
  import { dangerWarning, inTurnOrder, knownDangers, type PipScene } from '@open-stakes/rules';
  import Dialog from '../../../ui/Dialog.svelte';
  import Disclosure from '../../../ui/Disclosure.svelte';
  import { getRoom } from '../../../room/room.svelte.ts';
  import DangerLevelPicker from '../DangerLevelPicker.svelte';
  import PipOptions from '../PipOptions.svelte';
  import Warning from '../Warning.svelte';
  import AddDanger from './AddDanger.svelte';
  import CharacterRow from './CharacterRow.svelte';
  import DangerRow from './DangerRow.svelte';

  const { scene, onclose }: { scene: PipScene; onclose: () => void } = $props();
  const room = getRoom();

  const troupe = $derived(inTurnOrder(room.view));
  const order = $derived(troupe.map(({ id }) => id));
</script>

<Dialog title="Adjust the scene" shape="drawer" {onclose}>
  <DangerLevelPicker
    label={scene.round ? 'Danger Level, from the next round' : 'Danger Level'}
    value={scene.dangerLevel}
    onchange={(dangerLevel) =>
      room.send({ type: 'pips.setDangerLevel', scene: scene.id, dangerLevel })}
  />

  <section class="stack">
    <h3 class="eyebrow">Dangers</h3>
    {#each knownDangers(room.view) as danger (danger.id)}<DangerRow {danger} />{/each}
    <AddDanger {scene} />
    <Warning text={dangerWarning(room.view)} />
  </section>

  <section class="stack">
    <h3 class="eyebrow">Pips and turn order</h3>
    {#each troupe as character (character.id)}
      <CharacterRow {scene} {character} {order} />
    {:else}
      <p class="hint">Nobody has a character yet.</p>
    {/each}
  </section>

  <Disclosure summary="Options"><PipOptions /></Disclosure>
</Dialog>

<style>
  section {
    gap: var(--space-2);
  }
</style>
