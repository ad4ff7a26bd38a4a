<!-- Everything that a call can say: the next one, or one that is open. -->
<script lang="ts">
  import { isClaimed, isInPlay, isRolled, type Command } from '@open-stakes/rules';
  import Button from '../../../ui/Button.svelte';
  import Checkbox from '../../../ui/Checkbox.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import { getRoom } from '../../../room/room.svelte.ts';
  import StakesDiceFields from '../StakesDiceFields.svelte';
  import type { CallChange } from './call-change.ts';
  import CallRulings from './CallRulings.svelte';
  import type { Desk } from './desk.svelte.ts';
  import Ladder from './Ladder.svelte';
  import TermsFields from './TermsFields.svelte';
  import UnsentNote from './UnsentNote.svelte';
  import WhoFields from './WhoFields.svelte';

  const KIND_HINTS = {
    one: 'One attempt. Others can help with the same Choice.',
    each: 'Each of them rolls against the one result, and the Stakes escalate once at most.',
    all: 'Everyone chooses. Matching Choices help each other; different ones clash.',
  };

  interface Props {
    desk: Desk;
    open?: CallChange;
    /** The panel has no room for the open call's rulings. */
    withRulings: boolean;
    onclose: () => void;
  }

  const { desk, open, withRulings, onclose }: Props = $props();
  const room = getRoom();

  const form = $derived(open ?? desk.next);
  const { kind, characters } = $derived(form.terms);
  const cast = $derived(room.game.characters.filter(isInPlay));
  const played = $derived(cast.filter((each) => isClaimed(room.view, each)).map(({ id }) => id));
  const called = $derived(characters.length > 0 ? characters : played);

  function include(id: string, included: boolean) {
    const others = called.filter((other) => other !== id);
    form.change({ characters: included ? [...others, id] : others });
  }

  async function send(change: CallChange, command: Command) {
    const close = onclose;
    if (await desk.send(change, command)) close();
  }
</script>

<Dialog title={open ? 'The open call' : 'The next call'} {onclose}>
  {#if open && withRulings}
    <div class="row rulings"><CallRulings call={open.call} ondone={onclose} /></div>
  {/if}
  {#if open?.call.healing}
    <Ladder value={form.dice.stakes} onchange={(stakes) => form.pickDice({ stakes })} />
  {:else}
    <div>
      <WhoFields {form} oncall={(people) => (open ? open.change(people) : desk.turnTo(people))} />
      <p class="hint kind">
        {KIND_HINTS[kind]}
        {#if open && kind !== open.call.kind && open.call.attempts.length > 0}
          Those who have chosen will choose again.
        {/if}
      </p>
      {#if kind !== 'one'}
        <div class="row called" role="group" aria-label="Who is called">
          {#each cast as { id, name } (id)}
            <Checkbox
              label={name}
              checked={called.includes(id)}
              onchange={(on) => include(id, on)}
            />
          {/each}
        </div>
      {/if}
    </div>
    <StakesDiceFields
      bind:stakes={() => form.dice.stakes, (stakes) => form.pickDice({ stakes })}
      bind:choiceStakes={
        () => form.dice.choiceStakes, (choiceStakes) => form.pickDice({ choiceStakes })
      }
    />
    <TermsFields {form} />
  {/if}

  {#snippet actions()}
    {#if !open}
      <Button variant="primary" onclick={onclose}>Done</Button>
    {:else}
      {const unchanged = $derived(open.differences.length === 0 ? 'Nothing is changed yet.' : null)}
      {const mustRoll = $derived(open.needsNewStakes || open.call.healing)}
      <UnsentNote change={open} />
      {#if mustRoll || !room.whyNot(open.roll)}
        <Button
          variant={mustRoll ? 'primary' : 'plain'}
          whyNot={room.whyNot(open.roll)}
          onclick={() => send(open, open.roll)}
        >
          {isRolled(open.call) ? 'Roll the new Stakes' : 'Roll the Stakes'}
        </Button>
      {/if}
      {#if !mustRoll}
        <Button
          variant="primary"
          whyNot={unchanged ?? room.whyNot(open.amendment)}
          onclick={() => send(open, open.amendment)}
        >
          Announce the change
        </Button>
      {/if}
    {/if}
  {/snippet}
</Dialog>

<style>
  .rulings {
    gap: 0;
  }

  .kind {
    margin-top: var(--space-1);
  }

  .called {
    gap: 0 var(--space-4);
  }
</style>
