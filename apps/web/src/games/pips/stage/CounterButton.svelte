<!-- On a player's turn, a threat's whole card is the button that counters it. -->
<script lang="ts">
  import Shield from '@lucide/svelte/icons/shield';
  import { pipRoundOf, type ThreatShown } from '@open-stakes/rules';
  import CommandButton from '../../../room/CommandButton.svelte';
  import { getRoom } from '../../../room/room.svelte.ts';
  import { pipControlsOf } from '../controls.svelte.ts';

  const { threat, character }: { threat: ThreatShown; character: string } = $props();
  const room = getRoom();
  const controls = pipControlsOf(room);

  const round = $derived(pipRoundOf(room.game));
</script>

{#if round}
  <div>
    <CommandButton
      aria-label="Counter {threat.danger}"
      command={controls.act(round.id, character, threat.id)}
      ondone={controls.acting()}
    >
      <span><Shield size="1em" aria-hidden="true" />Counter</span>
    </CommandButton>
  </div>
{/if}

<style>
  div {
    position: absolute;
    inset: 0 0 -0.7em;
    z-index: 1;
  }

  div > :global(button.button) {
    align-items: end;
    width: 100%;
    height: 100%;
    padding: 0;
    border: 0;
    background: none;
  }

  div > :global(button.button:hover) {
    background: none;
  }

  span {
    display: flex;
    align-items: center;
    gap: 0.2em;
    padding: 0.2em clamp(0.3em, 6cqw, 1em);
    border-radius: var(--radius-round);
    background: var(--good);
    color: var(--ground);
    font-size: var(--text-xs);
    font-weight: 650;
  }

  div:hover span {
    background: var(--text);
  }
</style>
