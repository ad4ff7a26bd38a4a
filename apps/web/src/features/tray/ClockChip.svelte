<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import Plus from '@lucide/svelte/icons/plus';
  import { isSecretClock, type Clock } from '@open-stakes/rules';
  import { getRoom } from '../../room/room.svelte.ts';
  import Dial from '../prep/clocks/Dial.svelte';
  import Chip from './Chip.svelte';

  const { clock, advances }: { clock: Clock; advances: boolean } = $props();
  const room = getRoom();

  function advance() {
    void room.send({ type: 'clock.set', clock: clock.id, filled: clock.filled + 1 });
  }
</script>

<Chip title="Advance {clock.name}" data-repeats onclick={advances ? advance : undefined}>
  {#if advances}<span class="visually-hidden">Advance</span>{/if}
  <Dial {clock} size="1.6em" />
  <bdi class="display">{clock.name}</bdi>
  <span class="count">{clock.filled} of {clock.segments}</span>
  {#if isSecretClock(room.view, clock.id)}
    <EyeOff size="1em" aria-hidden="true" /><span class="visually-hidden">· secret</span>
  {/if}
  {#if advances && clock.filled < clock.segments}<span class="count plus">
      <Plus size="1em" aria-hidden="true" />
    </span>{/if}
</Chip>

<style>
  bdi {
    overflow: hidden;
    font-weight: 600;
    line-height: 1.5;
    text-overflow: ellipsis;
  }

  .count {
    color: var(--text-soft);
  }

  .plus {
    display: flex;
  }

  /* The dial shows the count too, and the name needs the room. */
  @container stage (width < 30rem) {
    .count {
      position: absolute;
      width: 1px;
      clip-path: inset(50%);
    }
  }
</style>
