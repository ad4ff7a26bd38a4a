<script lang="ts">
  import { isolateNames, warningFor, type Command, type Warning } from '@open-stakes/rules';
  import Button, { type ButtonProps } from '../ui/Button.svelte';
  import Confirm from '../ui/Confirm.svelte';
  import { getRoom, type Judge } from './room.svelte.ts';

  interface Props extends Omit<ButtonProps, 'onclick' | 'command'> {
    command: Command;
    judge?: Judge;
    /** Also writes the reason beside the button while it is disabled. */
    explain?: boolean;
    /** Awaited after a press, before the command is read. False calls the press off. */
    ready?: () => Promise<boolean>;
    /** Called once the command is done, with the id of what it made. */
    ondone?: (created: string | undefined) => void;
  }

  const { command, judge, explain = false, ready, ondone, whyNot, ...button }: Props = $props();
  const room = getRoom();

  const reason = $derived(whyNot ?? room.whyNot(command, judge));
  /** It keeps the command that was pressed, since the button's own can change while it asks. */
  let asking = $state.raw<(Warning & { pressed: Command }) | null>(null);

  async function send(pressed: Command) {
    // The button may be gone by the time that the answer comes, and its props with it.
    const done = ondone;
    const answer = await room.send(pressed);
    if (answer.status === 'done') done?.(answer.created);
  }

  async function press() {
    if (ready && !(await ready())) return;
    const warning = warningFor(room.view, command);
    if (warning) asking = { ...warning, pressed: command };
    else await send(command);
  }
</script>

<Button {...button} whyNot={reason} onclick={press} />
{#if explain && reason}<p class="hint typed">{isolateNames(reason)}</p>{/if}
{#if asking}
  {const { question, action, costs, pressed } = $derived(asking)}
  <Confirm
    title={isolateNames(question)}
    {action}
    onconfirm={() => send(pressed)}
    onclose={() => (asking = null)}
  >
    {#each costs as cost, index (index)}<p class="typed">{isolateNames(cost)}</p>{/each}
  </Confirm>
{/if}
