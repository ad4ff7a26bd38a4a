<script lang="ts">
  import { DANGER_LEVEL_NAMES, DANGER_LEVELS, type DangerLevel } from '@open-stakes/rules';
  import Segmented from '../../ui/Segmented.svelte';

  interface Props {
    label?: string;
    hideLabel?: boolean;
    value: DangerLevel;
    onchange: (level: DangerLevel) => unknown;
  }

  const { label = 'Danger Level', hideLabel, value, onchange }: Props = $props();

  const options = DANGER_LEVELS.map((level) => ({
    value: level,
    label: `DL ${level}, ${DANGER_LEVEL_NAMES[level]}`,
  }));
</script>

<Segmented {label} {hideLabel} {options} {value} {onchange}>
  {#snippet face(option)}
    <strong>DL {option.value}</strong>
    <span>{DANGER_LEVEL_NAMES[option.value]}</span>
  {/snippet}
</Segmented>

<style>
  span {
    font-size: var(--text-xs);
    letter-spacing: -0.02em;
  }

  @container dock (width < 22rem) {
    span {
      display: none;
    }
  }
</style>
