<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import { callsMe, tellCall } from '../feed/calling.ts';
  import type { Unread } from '../feed/unread.svelte.ts';
  import { notify } from './notifications.ts';
  import { takeInterruptedPanel } from './reopen.ts';

  const { unread }: { unread: Unread } = $props();
  const room = getRoom();

  const toDo = $derived(room.myMove?.toDo ?? null);
  const call = $derived(unread.calls.at(-1));
  const title = $derived.by(() => {
    const news = unread.count > 0 ? `(${unread.count}) ` : '';
    if (room.view.safety.paused) return `${news}Paused · ${room.view.title}`;
    if (call && !toDo) return `${news}${tellCall(call)} · ${room.view.title}`;
    return toDo
      ? `${news}Your move · ${room.view.title}`
      : `${news}${room.view.title} · Open Stakes`;
  });

  $effect(() => {
    if (toDo === null) return;
    const words = `The table is waiting on you ${toDo}.`;
    return untrack(() => notify(`Your move · ${room.view.title}`, words, room.client.link.room));
  });

  // A visible window reads its feed even without the focus, so this cannot wait for an unread call.
  $effect(() =>
    room.onReveal((arrived) => {
      const latest = arrived.findLast((entry) => callsMe(room, entry));
      if (latest) notify(room.view.title, tellCall(latest), `${room.client.link.room}:call`);
    }),
  );

  onMount(() => {
    room.panel ??= takeInterruptedPanel();
  });
</script>

<svelte:head><title>{title}</title></svelte:head>
