<!-- Invites the words of a debt that was just made. Play can ignore it, and it then goes away. -->
<script lang="ts">
  import { traitsOf, type LedgerItem } from '@open-stakes/rules';
  import { getRoom } from '../../room/room.svelte.ts';
  import DebtEditor from './DebtEditor.svelte';

  const { item }: { item: LedgerItem } = $props();
  const room = getRoom();

  const close = () => (room.wording = null);

  function closeAsPlayMovesOn(line: HTMLElement) {
    return room.onReveal((entries) => {
      const traits = entries.map(({ body }) => traitsOf(body));
      const movedOn = traits.some(({ takesStage, turnsScene }) => takesStage ?? turnsScene);
      if (movedOn && !line.contains(document.activeElement)) close();
    });
  }
</script>

<div
  class="card stack"
  role="group"
  aria-label="The words of the debt"
  {@attach closeAsPlayMovesOn}
>
  <DebtEditor {item} onclose={close} />
</div>

<style>
  div {
    gap: var(--space-2);
    width: 100%;
    padding: var(--space-2) var(--space-3);
  }
</style>
