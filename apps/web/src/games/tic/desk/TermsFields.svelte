<script lang="ts">
  import { CHOICE_NAMES, CHOICES, type Choice } from '@open-stakes/rules';
  import Button from '../../../ui/Button.svelte';
  import Checkbox from '../../../ui/Checkbox.svelte';
  import TextField from '../../../ui/TextField.svelte';
  import { CHOICE_ICONS } from '../look.ts';
  import type { CallForm } from './form.ts';

  const { form }: { form: CallForm } = $props();
  const { terms } = $derived(form);

  function toggle(choice: Choice) {
    const closed = CHOICES.filter((each) => terms.closed.includes(each) !== (each === choice));
    form.change({ closed });
  }
</script>

<TextField
  label="Reason"
  placeholder="What makes this hard"
  bind:value={() => terms.reason, (reason) => form.change({ reason })}
/>
<fieldset>
  <legend>Closed Choices</legend>
  <div class="row">
    {#each CHOICES as choice (choice)}
      <Button
        small
        icon={CHOICE_ICONS[choice]}
        aria-label="Close {CHOICE_NAMES[choice]}"
        aria-pressed={terms.closed.includes(choice)}
        onclick={() => toggle(choice)}
      >
        {CHOICE_NAMES[choice]}
      </Button>
    {/each}
  </div>
</fieldset>
<TextField
  label="Special fumble"
  placeholder="What a 1 would mean"
  bind:value={() => terms.fumble, (fumble) => form.change({ fumble })}
/>
<div>
  <Checkbox
    label="Lethal"
    hint="Only then may an opponent name Dead after a failure."
    bind:checked={() => terms.lethal, (lethal) => form.change({ lethal })}
  />
  <Checkbox
    label="Chaos stands"
    hint="Chaos faces these Stakes as they are, without waiting for your ruling."
    bind:checked={() => terms.chaosStands, (chaosStands) => form.change({ chaosStands })}
  />
</div>

<style>
  legend {
    margin-bottom: var(--space-1);
    font-size: var(--text-sm);
    font-weight: 550;
  }

  .row {
    gap: var(--space-1);
  }
</style>
