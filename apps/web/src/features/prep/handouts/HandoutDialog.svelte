<script lang="ts">
  import Presentation from '@lucide/svelte/icons/presentation';
  import { sameHandout, type Handout } from '@open-stakes/rules';
  import CommandButton from '../../../room/CommandButton.svelte';
  import { getRoom } from '../../../room/room.svelte.ts';
  import Dialog from '../../../ui/Dialog.svelte';
  import Picture from '../../pictures/Picture.svelte';
  import RichText from '../../../ui/text/RichText.svelte';

  const { handout, onclose }: { handout: Handout; onclose: () => void } = $props();
  const room = getRoom();

  const onTable = $derived(room.game.props.handouts.find((each) => sameHandout(each, handout)));
</script>

{#snippet showToAll()}
  <CommandButton
    icon={Presentation}
    command={{ type: 'spotlight.show', handout: onTable?.id }}
    ondone={onclose}
  >
    Show to all
  </CommandButton>
{/snippet}

<Dialog
  title={handout.title || 'Handout'}
  shape={handout.picture ? 'wide' : 'normal'}
  {onclose}
  {...room.isGm && onTable && { actions: showToAll }}
>
  {#if handout.picture}
    <div><Picture image={handout.picture} alt={handout.title || 'Handout'} /></div>
  {/if}
  {#if handout.text}<section class="display">
      <RichText kind="long" text={handout.text} />
    </section>{/if}
</Dialog>

<style>
  div {
    --picture-height: 70dvh;
    --picture-fit: contain;
  }

  section {
    width: min(40rem, 100%);
    margin-inline: auto;
    font-size: 1.125rem;
    line-height: 1.5;
  }
</style>
