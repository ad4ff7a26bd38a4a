<script lang="ts">
  import type { Command } from '@open-stakes/rules';
  import { inOrder } from '@open-stakes/rules';
  import Button, { type ButtonProps } from '../ui/Button.svelte';
  import { getRoom } from './room.svelte.ts';

  interface Props extends Omit<ButtonProps, 'onclick' | 'command'> {
    command: Command;
    /** Also writes the reason beside the button while it is disabled. */
    explain?: boolean;
    /** Called once the command is done, with the id of what it made. */
    ondone?: (created: string | undefined) => void;
  }

  const { command, explain = false, ondone, whyNot, ...button }: Props = $props();
  const room = getRoom();

  const reason = $derived(whyNot ?? room.whyNot(command));

  async function send() {
    // The button may be gone by the time that the answer comes, and its props with it.
    const done = ondone;
    const answer = await room.send(command);
    if (answer.status === 'done') done?.(answer.created);
  }
</script>

<Button {...button} whyNot={reason} onclick={send} />
{#if explain && reason}<p class="hint typed">{inOrder(reason)}</p>{/if}
