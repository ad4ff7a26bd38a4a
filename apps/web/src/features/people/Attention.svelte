<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import { notify } from './notifications.ts';
  import { takeInterruptedPanel } from './reopen.ts';

  const { unread }: { unread: number } = $props();
  const room = getRoom();

  const toDo = $derived(room.myMove?.toDo ?? null);
  const title = $derived.by(() => {
    const news = unread > 0 ? `(${unread}) ` : '';
    if (room.view.safety.paused) return `${news}Paused · ${room.view.title}`;
    return toDo
      ? `${news}Your move · ${room.view.title}`
      : `${news}${room.view.title} · Open Stakes`;
  });

  $effect(() => {
    if (toDo === null) return;
    const words = `The table is waiting on you ${toDo}.`;
    return untrack(() => notify(`Your move · ${room.view.title}`, words, room.client.link.room));
  });

  onMount(() => {
    room.panel ??= takeInterruptedPanel();
  });
</script>

<svelte:head><title>{title}</title></svelte:head>
