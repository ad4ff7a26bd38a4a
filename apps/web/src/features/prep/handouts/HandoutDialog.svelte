<script lang="ts">
  import type { Handout } from '@open-stakes/rules';
  import Dialog from '../../../ui/Dialog.svelte';
  import Picture from '../../pictures/Picture.svelte';
  import RichText from '../../../ui/text/RichText.svelte';

  const { handout, onclose }: { handout: Handout; onclose: () => void } = $props();
</script>

<Dialog title={handout.title || 'Handout'} shape={handout.picture ? 'wide' : 'normal'} {onclose}>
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
