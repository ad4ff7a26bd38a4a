<script lang="ts">
  import { byId } from '@open-stakes/rules';
  import Lazy from '../../../ui/Lazy.svelte';
  import { getRoom } from '../../room/room.svelte.ts';

  const room = getRoom();

  let newest = $state<string | null>(null);
  const handout = $derived(byId(room.game.props.handouts, newest));

  $effect(() =>
    room.onReveal((entries) => {
      if (room.isGm || !entries.some(({ body }) => body.kind === 'prep.handout')) return;
      newest = room.game.props.handouts.at(-1)?.id ?? null;
    }),
  );
</script>

{#if handout}
  <Lazy
    load={() => import('./JustRevealed.svelte')}
    props={{ handout, onclose: () => (newest = null) }}
  />
{/if}
