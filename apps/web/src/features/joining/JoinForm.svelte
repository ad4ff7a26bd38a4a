<script lang="ts">
  import { RoomError } from '@open-stakes/client';
  import type { RoomSummary } from '@open-stakes/protocol';
  import { untrack } from 'svelte';
  import Button from '../../ui/Button.svelte';
  import CenteredPage from '../../ui/CenteredPage.svelte';
  import Die from '../../ui/dice/Die.svelte';
  import { SavedText } from '../../ui/saved-text.svelte.ts';
  import TextField from '../../ui/TextField.svelte';

  interface Props {
    room: string;
    summary: RoomSummary;
    join: (name: string) => Promise<void>;
  }

  const { room, summary, join }: Props = $props();

  const name = untrack(() => new SavedText(`open-stakes:${room}:name`));
  let refusal = $state<string | null>(null);
  const problem = $derived(refusal ?? summary.joinProblem?.message);

  async function submit(event: Event) {
    event.preventDefault();
    try {
      await join(name.value);
    } catch (error) {
      if (!(error instanceof RoomError)) throw error;
      refusal = error.message;
    }
  }
</script>

<svelte:head><title>{summary.title} · Open Stakes</title></svelte:head>

<CenteredPage>
  <span aria-hidden="true">
    <Die sides={10} face={10} symbol="?" gold size="4.5rem" />
  </span>
  <p class="eyebrow">You are invited to</p>
  <h1 class="typed">{summary.title}</h1>
  <form class="stack">
    <TextField label="Your name" autocomplete="nickname" autofocus bind:value={name.value} />
    {#if problem}<p role="alert">{problem}</p>{/if}
    <Button type="submit" variant="primary" onclick={submit}>Join</Button>
  </form>
  <p class="hint">No account and no rules to read. This browser remembers your seat.</p>
</CenteredPage>

<style>
  form {
    width: 100%;
  }

  [role='alert'] {
    color: var(--bad);
    text-align: start;
  }
</style>
