<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import Plus from '@lucide/svelte/icons/plus';
  import { isSecretClock, type Clock } from '@open-stakes/rules';
  import { getRoom } from '../../room/room.svelte.ts';
  import Dial from '../prep/clocks/Dial.svelte';
  import Chip from './Chip.svelte';

  interface Props {
    clock: Clock;
    advances: boolean;
    /** It shares its row with many chips. */
    tight: boolean;
  }

  const { clock, advances, tight }: Props = $props();
  const room = getRoom();

  function advance() {
    void room.send({ type: 'clock.set', clock: clock.id, filled: clock.filled + 1 });
  }
</script>

<Chip title="Advance {clock.name}" data-repeats onclick={advances ? advance : undefined}>
  {#if advances}<span class="visually-hidden">Advance</span>{/if}
  <span class={['face', { tight }]}>
    <Dial {clock} size="var(--dial)" />
    <bdi class="display">{clock.name}</bdi>
  </span>
  <span class="count">{clock.filled} of {clock.segments}</span>
  {#if isSecretClock(room.view, clock.id)}
    <EyeOff size="1em" aria-hidden="true" /><span class="visually-hidden">· secret</span>
  {/if}
  {#if advances && clock.filled < clock.segments}<span class="count plus">
      <Plus size="1em" aria-hidden="true" />
    </span>{/if}
</Chip>

<style>
  .face {
    --dial: 1.6em;

    display: flex;
    align-items: center;
    gap: inherit;
    min-width: 0;
  }

  bdi {
    max-width: 100%;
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

  /* Beside the dial, the name would be down to two letters. */
  @container stage (width < 22rem) {
    .tight {
      --dial: 1.15em;

      flex-direction: column;
      gap: 0;
      margin-inline: -0.2em;
    }

    .tight bdi {
      font-size: 0.6875rem;
      line-height: 1.15;
    }
  }
</style>
