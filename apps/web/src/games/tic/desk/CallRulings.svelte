<!-- The GM's ruling on who goes first, once everyone in a clash has chosen. -->
<script lang="ts">
  import { CHOICE_NAMES, frontRunners, undeclared, type Call } from '@open-stakes/rules';
  import CommandButton from '../../../room/CommandButton.svelte';
  import { getRoom } from '../../../room/room.svelte.ts';

  const { call }: { call: Call } = $props();
  const room = getRoom();

  const candidates = $derived.by(() => {
    if (undeclared(call).length > 0) return [];
    const first = frontRunners(room.game, call);
    return first.length > 1 ? call.attempts : call.attempts.filter((each) => !first.includes(each));
  });
  /** So many share one label, or they would take three rows of a phone. */
  const isList = $derived(candidates.length > 2);
</script>

{#snippet buttons()}
  {#each candidates as { lead: { character }, choice, committed } (character)}
    {const name = $derived(CHOICE_NAMES[choice] + (committed ? ' (d20)' : ''))}
    <CommandButton
      small
      variant="quiet"
      aria-label="Put {name} first"
      command={{ type: 'tic.putFirst', call: call.id, character }}
    >
      {isList ? name : `Put ${name} first`}
    </CommandButton>
  {/each}
{/snippet}

{#if isList}
  <div class="row"><span class="hint" aria-hidden="true">Put first:</span>{@render buttons()}</div>
{:else}
  {@render buttons()}
{/if}

<style>
  div {
    order: 1;
    width: 100%;
    gap: 0;
  }

  @container dock (width < 30rem) {
    span {
      font-size: var(--text-xs);
    }

    div > :global(.button.small) {
      flex: 1 1 auto;
      padding-inline: 2px;
      font-size: var(--text-xs);
    }
  }
</style>
