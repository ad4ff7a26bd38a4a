<script lang="ts">
  import CopyField from '../../ui/CopyField.svelte';
  import Disclosure from '../../ui/Disclosure.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import { linkWith } from './links.ts';
  import QrCode from './QrCode.svelte';

  interface Props {
    label: string;
    /** A seat's key. */
    key: string;
    hint: string;
    oncopy?: () => void;
  }

  const { label, key, hint, oncopy }: Props = $props();
  const room = getRoom();

  const link = $derived(linkWith(room, key));
</script>

<!-- Copying the link by hand also counts as keeping it. -->
<div {oncopy}>
  <CopyField {label} value={link} {hint} secret {oncopy} />
  <Disclosure summary="Show as a QR code"><QrCode {link} {label} /></Disclosure>
</div>
