<script lang="ts">
  import { byId, type SeatRequestView } from '@open-stakes/rules';
  import { onMount } from 'svelte';
  import CommandButton from '../../room/CommandButton.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import { toasts } from '../../ui/toasts.svelte.ts';
  import Notice from './Notice.svelte';
  import { notify } from './notifications.ts';

  const { request }: { request: SeatRequestView } = $props();
  const room = getRoom();
  const wordsId = $props.id();

  const name = $derived(byId(room.view.seats, request.seat)?.name ?? '');
  const warning = $derived.by(() => {
    if (room.isOnline(request.seat)) return 'That seat is in use now, so this may be someone else.';
    return request.contested ? 'This seat has been asked for more than once. Take care.' : null;
  });

  onMount(() => {
    const news = `Someone asks to come back as ${name}.`;
    // A dialog hides the page.
    if (document.querySelector('dialog[open]')) toasts.say(`${news} Close this to answer.`);
    return notify(room.view.title, news, request.id);
  });
</script>

<div role="group" aria-label="Request with code {request.code}">
  <Notice>
    <div id={wordsId} role="alert">
      <p>
        Someone asks to come back as <strong><bdi>{name}</bdi></strong>. The seat opens its past
        whispers, so ask whether their screen shows <strong class="code">{request.code}</strong>.
      </p>
      {#if warning}<p class="warning">{warning}</p>{/if}
    </div>
    {#snippet actions()}
      <CommandButton
        small
        variant={warning ? 'plain' : 'primary'}
        aria-describedby={wordsId}
        command={{ type: 'seat.letBackIn', request: request.id }}
      >
        <span>Let <bdi>{name}</bdi> back in{request.contested ? ` with ${request.code}` : ''}</span>
      </CommandButton>
      <CommandButton
        small
        variant="quiet"
        aria-describedby={wordsId}
        command={{ type: 'seat.turnAway', request: request.id }}
      >
        Turn away
      </CommandButton>
    {/snippet}
  </Notice>
</div>

<style>
  .code {
    font-size: var(--text-lg);
    font-variant-numeric: tabular-nums;
    letter-spacing: 0.08em;
  }

  .warning {
    color: var(--bad);
    font-weight: 600;
  }
</style>
