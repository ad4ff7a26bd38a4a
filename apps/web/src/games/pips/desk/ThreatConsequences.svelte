<!-- What a threat that lands can do. None of it is required, and each is one click. -->
<script lang="ts">
  import {
    byId,
    CHOICE_NAMES,
    CHOICES,
    DURATION_NAMES,
    INJURY_DURATIONS,
    inTurnOrder,
    isSecretClock,
    knownClocks,
    TAGS,
    type Danger,
    type InjuryDuration,
    type ThreatShown,
  } from '@open-stakes/rules';
  import Dialog from '../../../ui/Dialog.svelte';
  import Select from '../../../ui/Select.svelte';
  import CommandButton from '../../../room/CommandButton.svelte';
  import { getRoom } from '../../../room/room.svelte.ts';
  import { pipControlsOf } from '../controls.svelte.ts';

  const DURATIONS = INJURY_DURATIONS.map((value) => ({ value, label: DURATION_NAMES[value] }));

  interface Props {
    threat: ThreatShown;
    danger: Danger;
    onclose: () => void;
  }

  const { threat, danger, onclose }: Props = $props();
  const room = getRoom();
  $effect(() => pipControlsOf(room).hold());

  const troupe = $derived(inTurnOrder(room.view));
  let picked = $state<string | null>(null);
  let lasts = $state<InjuryDuration>('healed');

  const aimedAt = $derived(troupe.length === 1 ? troupe[0] : byId(troupe, threat.target?.id));
  const victim = $derived(byId(troupe, picked) ?? aimedAt);
  const victims = $derived([
    ...(aimedAt ? [] : [{ value: null, label: 'Nobody in particular' }]),
    ...troupe.map(({ id, name }) => ({ value: id, label: name })),
  ]);
  const clocks = $derived(knownClocks(room.view).filter((clock) => clock.filled < clock.segments));
  const npc = $derived(byId(room.game.tic.npcs, danger.npc));

  function askForWords(item: string | undefined) {
    room.wording = item ?? null;
    onclose();
  }
</script>

<Dialog title="{danger.name}: the threat lands" {onclose}>
  <div class="terms">
    <Select
      label="It lands on"
      options={victims}
      bind:value={() => victim?.id ?? null, (id) => (picked = id)}
    />
    {#if victim}<Select label="An injury lasts" options={DURATIONS} bind:value={lasts} />{/if}
  </div>
  {#if victim}
    {const character = $derived(victim.id)}
    <div class="row" role="group" aria-label="An injury">
      <span class="eyebrow" aria-hidden="true">Step a die down</span>
      {#each CHOICES as choice (choice)}
        <CommandButton
          small
          aria-label="Step {CHOICE_NAMES[choice]} down"
          command={{ type: 'tic.injure', character, choice, lasts, cause: danger.name }}
          ondone={onclose}
        >
          {CHOICE_NAMES[choice]}
        </CommandButton>
      {/each}
    </div>
    <div class="row tags" role="group" aria-label="A tag">
      <span class="eyebrow" aria-hidden="true">Take them out of the action</span>
      {#each TAGS.filter((tag) => !victim.tags.includes(tag)) as tag (tag)}
        <CommandButton small command={{ type: 'cast.tag', character, tag }} ondone={onclose}>
          {tag}
        </CommandButton>
      {/each}
    </div>
  {/if}
  <div class="row" role="group" aria-label="Something that stands">
    <span class="eyebrow" aria-hidden="true">Let it come back later</span>
    {#each clocks as { id, name, filled } (id)}
      <CommandButton
        small
        command={{ type: 'clock.set', clock: id, filled: filled + 1 }}
        ondone={onclose}
      >
        <span>Advance <bdi>{name}</bdi>{isSecretClock(room.view, id) ? ' (secret)' : ''}</span>
      </CommandButton>
    {/each}
    <CommandButton
      small
      command={{
        type: 'ledger.add',
        kind: 'threat',
        character: victim?.id ?? null,
        text: threat.text || danger.name,
        npc: npc?.id ?? null,
      }}
      ondone={askForWords}
    >
      Note it in the ledger
    </CommandButton>
  </div>
</Dialog>

<style>
  .terms {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
  }

  .row {
    gap: var(--space-1);
  }

  .eyebrow {
    width: 100%;
  }

  .tags > :global(button) {
    text-transform: capitalize;
  }
</style>
