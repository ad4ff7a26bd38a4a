<!-- Ends a call without a roll. It asks first if that would use up someone's Total Commitment. -->
<script lang="ts">
  import {
    isolateNames,
    listOf,
    unrolledCommitments,
    type CommandOfType,
  } from '@open-stakes/rules';
  import type { Snippet } from 'svelte';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import CommandButton from '../../../room/CommandButton.svelte';
  import { getRoom } from '../../../room/room.svelte.ts';

  interface Props {
    command: CommandOfType<'tic.withdraw' | 'tic.sayYes'>;
    small?: boolean;
    children: Snippet;
  }

  const { command, small = false, children }: Props = $props();
  const room = getRoom();

  const closing = $derived(room.game.tic.calls.filter(({ id }) => id === command.call));
  const committed = $derived(unrolledCommitments(room.game, closing).map(({ name }) => name));
  /** The call that is asked about. The question goes with it. */
  let asking = $state<string | undefined>();
  const isAsking = $derived(committed.length > 0 && asking === command.call);
  const close = () => (asking = undefined);
  $effect(() => {
    if (!isAsking) close();
  });

  function press() {
    return committed.length > 0 ? (asking = command.call) : room.send(command);
  }
</script>

<Button {small} variant="quiet" whyNot={room.whyNot(command)} onclick={press}>
  {@render children()}
</Button>

{#if isAsking}
  <Dialog title={command.type === 'tic.sayYes' ? 'Say yes?' : 'Withdraw the call?'} onclose={close}>
    <p class="typed">
      {isolateNames(
        `${listOf(committed)} declared Total Commitment, and would never roll the d20.`,
      )}
    </p>
    {#snippet actions()}
      <Button variant="quiet" onclick={close}>Cancel</Button>
      <CommandButton {command} ondone={close}>Leave it spent</CommandButton>
      <CommandButton
        variant="primary"
        command={{ ...command, returnsCommitment: true }}
        ondone={close}
      >
        Give it back
      </CommandButton>
    {/snippet}
  </Dialog>
{/if}
