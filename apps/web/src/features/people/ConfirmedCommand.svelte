<script lang="ts">
  import type { Command } from '@open-stakes/rules';
  import type { Snippet } from 'svelte';
  import Button from '../../ui/Button.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import Confirm from '../../ui/Confirm.svelte';

  interface Props {
    label: string;
    title: string;
    command: Command;
    /** What will follow from it. */
    children: Snippet;
  }

  const { label, title, command, children }: Props = $props();
  const room = getRoom();

  let asking = $state(false);
</script>

<Button small whyNot={room.whyNot(command)} onclick={() => (asking = true)}>{label}</Button>
{#if asking}
  <Confirm
    {title}
    action={label}
    danger={false}
    onconfirm={() => room.send(command)}
    onclose={() => (asking = false)}
  >
    <p>{@render children()}</p>
  </Confirm>
{/if}
