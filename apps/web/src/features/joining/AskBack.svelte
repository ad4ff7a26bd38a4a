<script lang="ts">
  import { SEAT_REQUEST_MINUTES } from '@open-stakes/rules';
  import { onMount, untrack } from 'svelte';
  import { BASE } from '../../routes.ts';
  import Button from '../../ui/Button.svelte';
  import { AskingBack } from './asking-back.svelte.ts';
  import { getVisit } from './visit.svelte.ts';

  type Props = { room: string; playerKey: string; onback: () => void };

  const { room, playerKey, onback }: Props = $props();

  const link = untrack(() => ({ base: BASE, room, key: playerKey, kind: 'player' as const }));
  const asking = new AskingBack(link, getVisit());
  onMount(() => asking.watch());

  const problem = $derived(asking.trouble ?? asking.problem);
  // The button that was pressed has gone, so a screen reader is taken to what replaced it.
  const takeFocus = (heading: HTMLElement) => heading.focus();
</script>

{#if asking.waiting}
  <h2 tabindex="-1" {@attach takeFocus}>Read this code to the GM</h2>
  <output class="code display" aria-label="Your code">{asking.waiting.made.code}</output>
  <p>
    The GM sees the same code, and can let you back in as <bdi>{asking.waiting.name}</bdi>. The
    request lasts {SEAT_REQUEST_MINUTES} minutes.
  </p>
  {#if problem}<p role="alert">{problem}</p>{/if}
  <Button variant="quiet" onclick={() => asking.withdraw()}>Cancel the request</Button>
{:else}
  <h2 tabindex="-1" {@attach takeFocus}>Which seat is yours?</h2>
  {#if problem}<p role="alert">{problem}</p>{/if}
  {#if asking.seats?.length === 0}
    <p>
      No player is away just now. If the room was moved here from a file, join as someone new, and
      your character will be offered to you.
    </p>
  {:else if asking.seats}
    <ul class="bare-list stack">
      {#each asking.seats as seat (seat.id)}
        <li>
          <Button wide onclick={() => asking.ask(seat)}>
            <bdi>{seat.name}</bdi>
            {#if seat.character && seat.character !== seat.name}
              <span class="hint">plays <bdi>{seat.character}</bdi></span>
            {/if}
          </Button>
        </li>
      {/each}
    </ul>
  {/if}
  <p class="hint">
    A seat that is open on another device is listed once you close the room there. A GM comes back
    by their own link, which the room’s owner or the server’s host can replace.
  </p>
  <Button variant="quiet" onclick={onback}>Join as someone new</Button>
{/if}

<style>
  h2 {
    font-size: var(--text-lg);
    outline: none;
  }

  ul {
    gap: var(--space-2);
    width: 100%;
  }

  .code {
    color: var(--gold);
    font-size: 3.5rem;
    font-variant-numeric: lining-nums tabular-nums;
    letter-spacing: 0.12em;
    line-height: 1;
  }

  [role='alert'] {
    color: var(--bad);
  }
</style>
