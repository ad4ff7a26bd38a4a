<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import X from '@lucide/svelte/icons/x';
  import { tooFewDangers } from '@open-stakes/rules';
  import Button from '../../ui/Button.svelte';
  import Select from '../../ui/Select.svelte';
  import TextField from '../../ui/TextField.svelte';
  import DangerLevelPicker from './DangerLevelPicker.svelte';
  import { TRACK_LENGTHS, type TrackedDanger, type TrackedPlan } from './tracks.ts';
  import Warning from './Warning.svelte';

  let { plan = $bindable() }: { plan: TrackedPlan } = $props();

  const BLANK: TrackedDanger = { name: '', hidden: false, limits: '', segments: 0 };

  // The last row is always blank, and becomes a danger as soon as it is typed in.
  const rows = $derived([...plan.dangers, BLANK]);

  function change(changes: Partial<TrackedPlan>) {
    plan = { ...plan, ...changes };
  }

  function changeDanger(index: number, changes: Partial<TrackedDanger>) {
    const danger = { ...BLANK, ...plan.dangers[index], ...changes };
    const dangers = plan.dangers.toSpliced(index, 1, danger);
    const last = dangers.at(-1);
    change({ dangers: last?.name === '' && last.limits === '' ? dangers.slice(0, -1) : dangers });
  }
</script>

<TextField
  label="Timeframe"
  placeholder="Ten minutes, one night, a long trial"
  bind:value={() => plan.timeframe, (timeframe) => change({ timeframe })}
/>
<DangerLevelPicker value={plan.dangerLevel} onchange={(dangerLevel) => change({ dangerLevel })} />

<fieldset class="stack">
  <legend>Dangers</legend>
  {#each rows as danger, index (index)}
    {const number = index + 1}
    <div class="danger">
      <TextField
        label="Danger {number}"
        hideLabel
        placeholder="Add a danger"
        bind:value={() => danger.name, (name) => changeDanger(index, { name })}
      />
      {#if danger !== BLANK}
        <Button
          icon={EyeOff}
          aria-label="Hide danger {number} until it acts"
          aria-pressed={danger.hidden}
          onclick={() => changeDanger(index, { hidden: !danger.hidden })}
        />
        <Button
          variant="quiet"
          icon={X}
          aria-label="Remove danger {number}"
          onclick={() => change({ dangers: plan.dangers.toSpliced(index, 1) })}
        />
        <div class="limits">
          <TextField
            label="Limits of danger {number}"
            hideLabel
            placeholder="Its limits, for your eyes only"
            bind:value={() => danger.limits, (limits) => changeDanger(index, { limits })}
          />
          <Select
            label="Progress track of danger {number}"
            hideLabel
            options={TRACK_LENGTHS}
            bind:value={() => danger.segments, (segments) => changeDanger(index, { segments })}
          />
          {#if danger.hidden}<p class="hint">Hidden from the players until it acts.</p>{/if}
        </div>
      {/if}
    </div>
  {/each}
  <Warning text={tooFewDangers(plan.dangers.length, plan.dangerLevel)} />
</fieldset>

<style>
  legend {
    margin-bottom: var(--space-1);
    font-size: var(--text-sm);
    font-weight: 550;
  }

  .danger {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
  }

  .danger > :global(:first-child) {
    flex-basis: 0;
  }

  .limits {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
    width: 100%;
    padding-inline-start: var(--space-4);
  }

  .hint {
    width: 100%;
  }
</style>
