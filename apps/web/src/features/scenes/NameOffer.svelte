<!--
  A scene that gave way to another had no dialog to ask for its name. This asks instead, until the
  new scene's first dice.
-->
<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import type { FeedEntry } from '@open-stakes/rules';
  import { getRoom } from '../../room/room.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Lazy from '../../ui/Lazy.svelte';

  const room = getRoom();

  /** It outlasts the offer, since dice may fall while the GM types. */
  let naming = $state<string | null>(null);

  const isEndingOrDice = ({ body, receipt, mark }: FeedEntry) =>
    !mark && (body.kind === 'scene.ended' || receipt !== undefined);

  const ending = $derived.by(() => {
    const latest = room.feed.findLast(isEndingOrDice);
    if (latest?.body.kind !== 'scene.ended' || latest.body.title !== '') return null;
    // All the entries of one command have the same time.
    const gaveWay = room.feed.some(
      ({ body, at }) => body.kind === 'scene.started' && at === latest.at,
    );
    return gaveWay ? latest.id : null;
  });
</script>

{#if ending}
  <div>
    <Button small icon={Pencil} onclick={() => (naming = ending)}>Name the last scene</Button>
  </div>
{/if}
{#if naming}
  <Lazy
    load={() => import('./NameSceneDialog.svelte')}
    props={{ entry: naming, title: '', onclose: () => (naming = null) }}
  />
{/if}

<style>
  div {
    align-self: center;
  }

  /* So small a stage is needed for the new scene. The feed has a pencil that does the same. */
  @container stage (height < 14rem) {
    div {
      display: none;
    }
  }
</style>
