<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import Minus from '@lucide/svelte/icons/minus';
  import X from '@lucide/svelte/icons/x';
  import { isSecretClock, knownClocks } from '@open-stakes/rules';
  import Checkbox from '../../../ui/Checkbox.svelte';
  import Segmented from '../../../ui/Segmented.svelte';
  import TextField from '../../../ui/TextField.svelte';
  import CommandButton from '../../../room/CommandButton.svelte';
  import { getRoom } from '../../../room/room.svelte.ts';
  import AdvanceButton from './AdvanceButton.svelte';
  import ClockReading from './ClockReading.svelte';

  const SIZES = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12].map((value) => ({
    value,
    label: String(value),
  }));

  const room = getRoom();
  const name = room.saved('clock-name');
  let segments = $state(6);
  let secret = $state(false);
  const clocks = $derived(knownClocks(room.view));
</script>

<form class="stack" onsubmit={(event) => event.preventDefault()}>
  <TextField
    label="What is coming?"
    placeholder="The guards return"
    hint="A clock stays from scene to scene."
    bind:value={name.value}
  />
  <Segmented label="Segments" options={SIZES} bind:value={segments} />
  <Checkbox label="Secret" hint="Only GMs see it until you reveal it." bind:checked={secret} />
  <CommandButton
    type="submit"
    command={{ type: 'clock.start', name: name.value, segments, secret }}
    ondone={name.clearing()}
  >
    Start a clock
  </CommandButton>
</form>

{#if clocks.length > 0}
  <ul class="bare-list stack" aria-label="Running clocks">
    {#each clocks as clock (clock.id)}
      {const isSecret = $derived(isSecretClock(room.view, clock.id))}
      <li class="card">
        <ClockReading {clock} size="var(--target)" secret={isSecret} />
        <div class="buttons">
          {#if isSecret}
            <CommandButton
              small
              icon={Eye}
              aria-label="Reveal {clock.name}"
              command={{ type: 'clock.reveal', clock: clock.id }}
            >
              Reveal
            </CommandButton>
          {/if}
          <CommandButton
            small
            variant="quiet"
            icon={Minus}
            data-repeats
            aria-label="Turn back {clock.name}"
            command={{ type: 'clock.set', clock: clock.id, filled: clock.filled - 1 }}
          />
          <AdvanceButton {clock} />
          <CommandButton
            small
            variant="quiet"
            icon={X}
            aria-label="Put away {clock.name}"
            command={{ type: 'clock.remove', clock: clock.id }}
          />
        </div>
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    gap: var(--space-2);
  }

  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    padding: var(--space-2);
  }

  .buttons {
    display: flex;
    align-items: center;
    margin-inline-start: auto;
  }
</style>
