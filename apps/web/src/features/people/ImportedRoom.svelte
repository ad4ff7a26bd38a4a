<script lang="ts">
  import { getRoom } from '../../room/room.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import CopyField from '../../ui/CopyField.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import type { SavedText } from '../../ui/saved-text.svelte.ts';
  import { linkWith } from './links.ts';
  import Notice from './Notice.svelte';
  import { keptMark } from './own-key.ts';
  import Reach from './Reach.svelte';
  import SecretLink from './SecretLink.svelte';

  const { mark }: { mark: SavedText } = $props();
  const room = getRoom();

  const kept = keptMark(room);
  let showing = $state(false);

  function finish() {
    showing = false;
    mark.value = 'seen';
  }
</script>

{#if mark.value === 'new' && room.actor?.owner}
  <section aria-label="Imported room">
    <Notice>
      <p>This imported room has new links. The old ones do not open it.</p>
      {#snippet actions()}
        <Button small onclick={() => (showing = true)}>Keep the new links</Button>
      {/snippet}
    </Notice>
  </section>
{/if}

{#if showing && room.view.gm}
  <Dialog title="Keep the new links" onclose={() => (showing = false)}>
    <Reach />
    <SecretLink
      label="GM link"
      key={room.client.link.key}
      hint="It is your key to this room. Put it with your passwords."
      oncopy={() => (kept.value = 'yes')}
    />
    <CopyField
      label="Player link"
      value={linkWith(room, room.view.gm.links.player)}
      hint="Your players join again with it, and are offered their own characters."
    />
    {#snippet actions()}<Button variant="primary" onclick={finish}>
        I have kept them
      </Button>{/snippet}
  </Dialog>
{/if}
