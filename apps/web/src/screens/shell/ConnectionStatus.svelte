<script lang="ts">
  import { getRoom } from '../../room/room.svelte.ts';

  const room = getRoom();
  const online = $derived(room.connection.status === 'online');
</script>

<p role="status" aria-label="Connection" class={{ online }}>
  <span class="light"></span>
  <span class="word">
    {#if online}Online{:else}Offline<span class="more">, reconnecting</span>{/if}
  </span>
</p>

<style>
  p {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding-inline: var(--space-2);
    color: var(--caution);
    font-size: var(--text-xs);
    font-weight: 600;
    line-height: 1.1;
  }

  .light {
    flex: none;
    width: 0.625rem;
    height: 0.625rem;
    border: 2px solid;
    border-radius: var(--radius-round);
  }

  .online {
    color: var(--text-soft);
  }

  .online .light {
    border-color: var(--good);
    background: var(--good);
  }

  @media (width < 45rem) {
    .online .word {
      position: absolute;
      clip-path: inset(50%);
    }
  }

  /* The room's title needs what is left of a phone's bar. */
  @media (width < 26rem) {
    .more {
      position: absolute;
      width: 1px;
      overflow: hidden;
      clip-path: inset(50%);
      white-space: nowrap;
    }
  }
</style>
