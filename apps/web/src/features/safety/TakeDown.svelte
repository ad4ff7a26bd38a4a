<!-- Takes the words and picture of a handout, a scene, a debt or a deed off the table, and out of the feed. -->
<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import { purposeOf, takingDown, type FeedEntry } from '@open-stakes/rules';
  import { getRoom } from '../../room/room.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Confirm from '../../ui/Confirm.svelte';

  const { entry }: { entry: FeedEntry } = $props();
  const room = getRoom();

  let asking = $state(false);
  const commands = $derived(takingDown(room.game, entry, room.view.board));
  const losesTitle = $derived(
    room.game.scene?.title &&
      commands.some((each) => each.type === 'scene.edit' && each.title === ''),
  );
  const closesBoard = $derived(commands.some(({ type }) => type === 'board.close'));
  const takeDown = () => Promise.all(commands.map((each) => room.send(each)));
</script>

<Button small icon={EyeOff} onclick={() => (asking = true)}>Take down</Button>
{#if asking}
  <Confirm
    title="Take this down?"
    action="Erase the words"
    onconfirm={takeDown}
    onclose={() => (asking = false)}
  >
    {#if purposeOf(entry.body)}
      <p>What was written about it is erased for everyone, for good. Any dice stay.</p>
    {:else if 'item' in entry.body || entry.body.kind === 'pips.settled' || entry.body.kind === 'tic.consequence'}
      <p>
        This entry is erased for everyone. If its item is still in the ledger, it loses these words.
      </p>
    {:else}
      <p>
        Its words and its picture leave the table and the feed, for everyone. Your prep keeps its
        own copy of anything that came from there.
      </p>
    {/if}
    {#if losesTitle}<p>The scene goes on, and loses its title too.</p>{/if}
    {#if closesBoard}<p>The board is put away, since it shows this picture.</p>{/if}
  </Confirm>
{/if}
