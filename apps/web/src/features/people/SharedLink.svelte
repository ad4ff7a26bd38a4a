<script lang="ts" module>
  const WORDING = {
    player: {
      label: 'Player link',
      hint: 'Whoever opens it can take a seat.',
      onReplace: 'Everyone who already has a seat keeps it.',
    },
    spectator: {
      label: 'Spectator link',
      hint: 'Shows the stage and the feed, and never a secret.',
      onReplace: 'Everyone who is watching is shut out, and so is a TV or a stream overlay.',
    },
  };
</script>

<script lang="ts">
  import QrIcon from '@lucide/svelte/icons/qr-code';
  import RefreshCw from '@lucide/svelte/icons/refresh-cw';
  import { untrack } from 'svelte';
  import Button from '../../ui/Button.svelte';
  import CopyField from '../../ui/CopyField.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import Confirm from '../../ui/Confirm.svelte';
  import { linkWith } from './links.ts';
  import QrCode from './QrCode.svelte';

  const { kind, key }: { kind: keyof typeof WORDING; key: string } = $props();
  const room = getRoom();

  const { label, hint, onReplace } = $derived(WORDING[kind]);
  const link = $derived(linkWith(room, key));
  let withCode = $state(untrack(() => kind === 'player'));
  let replacing = $state(false);
</script>

<div class="link">
  <div class="stack">
    <CopyField {label} value={link} {hint} />
    <div class="row">
      <Button small icon={QrIcon} aria-expanded={withCode} onclick={() => (withCode = !withCode)}>
        QR code
      </Button>
      <Button small variant="quiet" icon={RefreshCw} onclick={() => (replacing = true)}>
        Replace {kind} link
      </Button>
    </div>
  </div>
  {#if withCode}<QrCode {link} {label} />{/if}
</div>

{#if replacing}
  <Confirm
    title="Replace the {kind} link?"
    action="Replace it"
    onconfirm={() => room.send({ type: 'room.replaceLink', link: kind })}
    onclose={() => (replacing = false)}
  >
    <p>The old link stops working at once. {onReplace}</p>
  </Confirm>
{/if}

<style>
  .link {
    --qr-size: 9.5rem;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--space-3) var(--space-4);
  }

  .stack {
    flex: 1 1 19rem;
  }
</style>
