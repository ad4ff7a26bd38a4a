<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import { isHiddenDanger, knownDangers, limitsOfDanger } from '@open-stakes/rules';
  import { getRoom } from '../../../room/room.svelte.ts';
  import LongText from '../../../ui/LongText.svelte';

  /** `withHidden` also lists the hidden dangers that have no limits written down. */
  const { withHidden }: { withHidden: boolean } = $props();
  const room = getRoom();

  const DANGERS_IN_A_ROW = 4;

  const standing = $derived(knownDangers(room.view).filter(({ defeated }) => !defeated));
  const yields = $derived(room.game.tic.calls.length > 0 || standing.length > DANGERS_IN_A_ROW);
  const notes = $derived(
    standing
      .map((danger) => ({
        ...danger,
        hidden: isHiddenDanger(room.view, danger.id),
        limits: limitsOfDanger(room.view, danger.id),
      }))
      .filter(({ hidden, limits }) => limits !== '' || (hidden && withHidden)),
  );
</script>

{#if notes.length > 0}
  <div class={['notes', { yields }]}>
    <LongText label="Private notes">
      <ul class="bare-list row" aria-label="For your eyes only">
        {#each notes as { id, name, hidden, limits } (id)}
          <li>
            <EyeOff size={12} aria-hidden="true" />
            <bdi class="name">{name}{hidden ? ' (hidden)' : ''}</bdi>
            <bdi>{limits}</bdi>
          </li>
        {/each}
      </ul>
    </LongText>
  </div>
{/if}

<style>
  .notes {
    color: var(--text-soft);
    font-size: var(--text-xs);
  }

  ul {
    gap: 0 var(--space-4);
  }

  li > :global(svg) {
    vertical-align: -0.125em;
  }

  .name {
    color: var(--text);
    font-weight: 600;
  }

  /* On a low screen a call, or a second row of dangers, takes their place. Adjust still has them. */
  @media (height < 26rem) {
    .yields {
      display: none;
    }
  }
</style>
