<script lang="ts">
  import KeyRound from '@lucide/svelte/icons/key-round';
  import RefreshCw from '@lucide/svelte/icons/refresh-cw';
  import type { Actor } from '@open-stakes/rules';
  import Button from '../../ui/Button.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import Confirm from '../../ui/Confirm.svelte';
  import { keptMark, replaceOwnKey } from './own-key.ts';
  import SecretLink from './SecretLink.svelte';

  const { actor }: { actor: Actor } = $props();
  const room = getRoom();

  const kept = keptMark(room);
  let shown = $state(false);
  let replacing = $state(false);

  const label = $derived(actor.owner ? 'GM link' : 'Seat link');
  const name = $derived(actor.owner ? 'GM link' : 'seat link');
</script>

<p class="hint">
  Your {name} opens your seat on another device, or here if this browser forgets you. Keep it safe.
</p>
<div class="row">
  <Button small icon={KeyRound} aria-expanded={shown} onclick={() => (shown = !shown)}>
    {shown ? 'Hide' : 'Show'}
    {name}
  </Button>
  <Button small variant="quiet" icon={RefreshCw} onclick={() => (replacing = true)}>
    Replace {name}
  </Button>
</div>
{#if shown}
  <SecretLink
    {label}
    key={room.client.link.key}
    hint="Whoever has it is you: keep it out of chats and streams."
    oncopy={() => (kept.value = 'yes')}
  />
{/if}

{#if replacing}
  <Confirm
    title="Replace your {name}?"
    action="Replace it"
    onconfirm={() => replaceOwnKey(room, actor.seat)}
    onclose={() => (replacing = false)}
  >
    <p>
      The old link stops working at once, and every other device on your seat is shut out. This
      browser stays in. Keep the new link in place of the old.
    </p>
  </Confirm>
{/if}
