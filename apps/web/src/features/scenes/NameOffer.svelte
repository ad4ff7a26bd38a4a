<!--
  A scene that gave way to another had no dialog to ask for its name. This asks instead, until the
  new scene's first dice.
-->
<script lang="ts">
  import { getRoom } from '../../room/room.svelte.ts';
  import NameScene from './NameScene.svelte';

  const room = getRoom();

  const ending = $derived.by(() => {
    const latest = room.feed.findLast(
      ({ body, receipt, mark }) => !mark && (receipt ?? body.kind === 'scene.ended'),
    );
    if (latest?.body.kind !== 'scene.ended' || latest.body.title !== '') return null;
    const gaveWay = room.feed.some(
      ({ body, at }) => body.kind === 'scene.started' && at === latest.at,
    );
    return gaveWay ? latest.id : null;
  });
</script>

{#if ending}
  <div><NameScene entry={ending} title="">Name the last scene</NameScene></div>
{/if}

<style>
  div {
    align-self: center;
  }

  /* So small a stage is needed for the new scene. The feed has the same button. */
  @container stage (height < 14rem) {
    div > :global(.button) {
      display: none;
    }
  }
</style>
