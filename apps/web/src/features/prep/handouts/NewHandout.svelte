<script lang="ts">
  import { byId, diceShown } from '@open-stakes/rules';
  import Lazy from '../../../ui/Lazy.svelte';
  import { getRoom } from '../../../room/room.svelte.ts';

  const room = getRoom();

  /** The id of a handout on the table, or of the entry of one that was given in private. */
  let newest = $state<string | null>(null);
  const handout = $derived.by(() => {
    const given = byId(room.feed, newest)?.body;
    return given?.kind === 'prep.handout' ? given : byId(room.game.props.handouts, newest);
  });

  /** It is news until the next roll or scene. */
  let heldUp = $state(false);

  $effect(() =>
    room.onReveal((entries) => {
      for (const { id, body } of entries) {
        if (body.kind === 'scene.started' || diceShown(body).length > 0) heldUp = false;
        if (body.kind !== 'prep.handout' || room.isGm) continue;
        newest = body.to ? id : (room.game.props.handouts.at(-1)?.id ?? null);
        heldUp = true;
      }
    }),
  );

  // One that has the whole stage needs no announcing.
  $effect(() => {
    const { moment } = room;
    if (heldUp && moment.kind === 'spotlight' && moment.shown.title === handout?.title)
      heldUp = false;
  });
</script>

{#if handout}
  <Lazy
    load={() => import('./JustRevealed.svelte')}
    props={{ handout, heldUp, onclose: () => (newest = null) }}
  />
{/if}
