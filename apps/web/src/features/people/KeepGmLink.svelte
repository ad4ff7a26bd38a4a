<!-- Between scenes, asks the room's owner to keep their link, until they have copied it. -->
<script lang="ts">
  import KeyRound from '@lucide/svelte/icons/key-round';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import Notice from './Notice.svelte';
  import { keptMark } from './own-key.ts';
  import SecretLink from './SecretLink.svelte';

  const room = getRoom();

  const kept = keptMark(room);
  let showing = $state(false);
  const isDue = $derived(room.moment.kind === 'free-play' && !room.moment.paused);
</script>

{#if room.actor?.owner && isDue && (kept.value === '' || showing)}
  <section aria-label="A reminder">
    <Notice>
      Keep your GM link safe. It is your way back.
      {#snippet actions()}
        <Button small icon={KeyRound} onclick={() => (showing = true)}>Show GM link</Button>
      {/snippet}
    </Notice>
  </section>
{/if}

{#if showing}
  <Dialog title="Keep your GM link" onclose={() => (showing = false)}>
    <p>There are no accounts, so this link is your key to the room. Put it with your passwords.</p>
    <SecretLink
      label="GM link"
      key={room.client.link.key}
      hint="Whoever has it runs this room and sees its secrets."
      oncopy={() => (kept.value = 'yes')}
    />
  </Dialog>
{/if}

<style>
  /* With a phone's keyboard up it would leave no stage, and it can wait. */
  @media (height < 26rem) and (width < 34rem) {
    section {
      display: none;
    }
  }
</style>
