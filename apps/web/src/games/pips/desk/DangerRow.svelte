<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import { fingerprintOf, isHiddenDanger, limitsOfDanger, type Danger } from '@open-stakes/rules';
  import Badge from '../../../ui/Badge.svelte';
  import Button from '../../../ui/Button.svelte';
  import TextField from '../../../ui/TextField.svelte';
  import CommandButton from '../../../room/CommandButton.svelte';
  import { Draft } from '../../../room/draft.svelte.ts';
  import DraftNotices from '../../../room/DraftNotices.svelte';
  import { getRoom } from '../../../room/room.svelte.ts';
  import TrackFields from './TrackFields.svelte';

  const { danger }: { danger: Danger } = $props();
  const room = getRoom();

  const hidden = $derived(isHiddenDanger(room.view, danger.id));
  const savedLimits = $derived(limitsOfDanger(room.view, danger.id));
  const defeat = $derived({
    type: 'pips.defeatDanger',
    danger: danger.id,
    defeated: !danger.defeated,
  } as const);

  const draft = new Draft(() => ({ limits: savedLimits }));
  let editing = $state(false);

  function closing() {
    const clear = draft.clearing();
    return () => {
      clear();
      editing = draft.hasChanges;
    };
  }
</script>

<div class="card stack" role="group" aria-label={danger.name}>
  <div class="row">
    <p class="row name">
      <bdi class={['display', { defeated: danger.defeated }]}>{danger.name}</bdi>
      {#if hidden}<Badge icon={EyeOff}>Hidden</Badge>{/if}
    </p>
    <Button small variant="quiet" onclick={() => (editing = true)}>Limits</Button>
    {#if hidden}
      <CommandButton small command={{ type: 'pips.revealDanger', danger: danger.id }}>
        Reveal
      </CommandButton>
      <CommandButton small command={defeat}>Remove</CommandButton>
    {:else}
      <CommandButton small command={defeat}>
        {danger.defeated ? 'Bring back' : 'Defeat'}
      </CommandButton>
    {/if}
  </div>
  {#if editing}
    <DraftNotices {draft} labels={{ limits: 'Limits' }} />
    <form class="row" onsubmit={(event) => event.preventDefault()}>
      <TextField
        label="Limits"
        hideLabel
        placeholder="For your eyes only"
        bind:value={() => draft.values.limits, (limits) => draft.change({ limits })}
      />
      <CommandButton
        type="submit"
        command={{
          type: 'pips.noteLimits',
          danger: danger.id,
          ...draft.values,
          replaces: fingerprintOf(draft.stored, draft.values),
        }}
        whyNot={draft.whyNotSave}
        ondone={closing()}
      >
        Save
      </CommandButton>
    </form>
  {:else if savedLimits}
    <p class="hint typed">{savedLimits}</p>
  {/if}
  {#if !danger.defeated}<TrackFields {danger} />{/if}
</div>

<style>
  .card {
    gap: var(--space-1);
    padding-block: var(--space-1);
  }

  .name {
    flex: 1 1 7rem;
  }

  .defeated {
    color: var(--text-soft);
    text-decoration: line-through;
  }
</style>
