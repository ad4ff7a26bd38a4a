<script lang="ts">
  import { RoomError } from '@open-stakes/client';
  import type { RoomSummary } from '@open-stakes/protocol';
  import { untrack } from 'svelte';
  import Button from '../../ui/Button.svelte';
  import CenteredPage from '../../ui/CenteredPage.svelte';
  import Die from '../../ui/dice/Die.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import { SavedText } from '../../ui/saved-text.svelte.ts';
  import TextField from '../../ui/TextField.svelte';
  import { isOwners, knownSeatsIn } from './known-rooms.ts';
  import { savedRequest } from './seat-keys.ts';
  import { getVisit } from './visit.svelte.ts';

  interface Props {
    room: string;
    summary: RoomSummary;
    playerKey: string;
  }

  const { room, summary, playerKey }: Props = $props();
  const visit = getVisit();

  const ownersSeat = untrack(() => knownSeatsIn(room).find(isOwners));
  let returning = $state(untrack(() => savedRequest(room)?.made !== undefined));
  const name = untrack(() => new SavedText(`open-stakes:${room}:name`));
  let refusal = $state<string | null>(null);
  const problem = $derived(refusal ?? summary.joinProblem?.message);

  async function submit(event: Event) {
    event.preventDefault();
    try {
      await visit.join(playerKey, name.value);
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
  {#if returning}
    <Lazy
      load={() => import('./AskBack.svelte')}
      props={{ room, playerKey, onback: () => (returning = false) }}
    />
  {:else}
    <form class="stack">
      <TextField label="Your name" autocomplete="nickname" autofocus bind:value={name.value} />
      {#if problem}<p role="alert">{problem}</p>{/if}
      <Button type="submit" variant="primary" onclick={submit}>Join</Button>
    </form>
    <Button variant="quiet" onclick={() => (returning = true)}>I have played here before</Button>
    {#if ownersSeat}
      <Button variant="quiet" onclick={() => visit.changeSeat(ownersSeat.key)}>
        Go to your seat as the GM
      </Button>
    {/if}
    <p class="hint">No account and no rules to read. This browser remembers your seat.</p>
  {/if}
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
