<!-- A player's declaration, with the GM's answers to it. -->
<script lang="ts">
  import Maximize from '@lucide/svelte/icons/maximize-2';
  import Pencil from '@lucide/svelte/icons/pencil';
  import { byId, CHOICE_NAMES, jointBefore, type Proposal } from '@open-stakes/rules';
  import CommandButton from '../../../room/CommandButton.svelte';
  import WordsField from '../../../room/purpose/WordsField.svelte';
  import { getRoom } from '../../../room/room.svelte.ts';
  import Button from '../../../ui/Button.svelte';
  import { intentDraft } from '../hand/intent.ts';
  import DeskRow from './DeskRow.svelte';
  import type { NextCall } from './next-call.svelte.ts';

  interface Props {
    proposal: Proposal;
    next: NextCall;
    /** The panel's own buttons answer this one alone, so it needs none. */
    shown: boolean;
    /** Opens the declarations in full. Without it, this one is written out here. */
    onread?: () => void;
  }

  const { proposal, next, shown, onread }: Props = $props();
  const room = getRoom();

  const { id, character, choice, intent } = $derived(proposal);
  const name = $derived(byId(room.game.characters, character)?.name ?? '');
  const words = intentDraft(room, () => character);
  const hasMore = $derived(intent !== '' || room.game.tic.proposals.length > 1);
  let writing = $state(false);

  async function finish() {
    if (await words.save()) writing = false;
  }
</script>

<DeskRow label="{name} declares" {shown}>
  {#if writing}
    <WordsField {words} field="intent" label="What is {name} trying to do?" onenter={finish} />
  {:else}
    <p class={onread ? 'short' : 'typed'}>
      <b><bdi>{name}</bdi>: {CHOICE_NAMES[choice]}</b>{#if intent}{jointBefore(intent)}<bdi>
          {intent}
        </bdi>{/if}
    </p>
  {/if}
  {#if onread && hasMore && !writing}
    <Button
      small
      variant="quiet"
      icon={Maximize}
      aria-label="Read the declarations"
      aria-haspopup="dialog"
      onclick={onread}
    />
  {:else}
    <Button
      small
      variant="quiet"
      icon={Pencil}
      aria-label="Put it in words"
      aria-pressed={writing}
      onclick={() => (writing ? finish() : (writing = true))}
    />
  {/if}
  {#if room.view.safety.paused}
    <CommandButton small command={{ type: 'tic.lower', proposal: id }}>Take down</CommandButton>
  {:else}
    {#if !shown}
      {const call = $derived(next.commandFor(proposal))}
      <Button small whyNot={room.whyNot(call)} onclick={() => next.send(call)}>Roll Stakes</Button>
      <CommandButton small variant="quiet" command={{ type: 'tic.sayYes', proposals: [id] }}>
        Just say yes
      </CommandButton>
    {/if}
    <CommandButton small variant="quiet" command={{ type: 'tic.notNow', proposal: id }}>
      Not now
    </CommandButton>
  {/if}
</DeskRow>

<style>
  .typed {
    flex: 1 1 100%;
    padding: var(--space-2) var(--space-2) 0 0;
  }

  .short {
    flex: 1 1 2rem;
    overflow: hidden;
    font-size: var(--text-sm);
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  b {
    font-weight: 600;
  }

  @container dock (width < 30rem) {
    .short {
      font-size: var(--text-xs);
    }
  }
</style>
