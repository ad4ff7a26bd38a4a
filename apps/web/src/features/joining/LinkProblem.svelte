<script lang="ts" module>
  import type { LinkProblemKind } from './visit.svelte.ts';

  const WAY_BACK =
    'Open the group’s player link, and choose “I have played here before”. A GM opens their GM link, which the server’s host can replace.';

  const EXPLANATIONS: Partial<Record<LinkProblemKind, { title: string; advice: string }>> = {
    'cut-off': {
      title: 'This link is cut off',
      advice:
        'A room link ends in # and a long key. Copy all of it, or ask the GM to send it again.',
    },
    'no-seat': {
      title: 'This browser has no seat in this room',
      advice: `Browsers forget after a while, and a bookmark holds no key. Nothing is lost. ${WAY_BACK}`,
    },
    'seat-moved': {
      title: 'This browser’s link to your seat was replaced',
      advice: `If you have the new one, open it. Otherwise you can ask for the seat. ${WAY_BACK}`,
    },
    'bad-key': {
      title: 'This link is wrong or has expired',
      advice: 'It may have been replaced by a newer one. Ask the GM for the current link.',
    },
    'no-room': {
      title: 'This room does not exist',
      advice: 'It was deleted, or the link has a mistake in it. Ask the GM for the current link.',
    },
    removed: {
      title: 'You were removed from this room',
      advice:
        'The seat was taken away or given up, so its link no longer works. To play again, ask the GM for the player link.',
    },
    'spectating-closed': {
      title: 'This room is closed to spectators',
      advice: 'The same link will work again if the GM opens it.',
    },
  };
</script>

<script lang="ts">
  import { BASE } from '../../routes.ts';
  import Button from '../../ui/Button.svelte';
  import CenteredPage from '../../ui/CenteredPage.svelte';
  import Die from '../../ui/dice/Die.svelte';

  const { problem, message = '' }: { problem: LinkProblemKind; message?: string } = $props();

  const { title, advice } = $derived(
    EXPLANATIONS[problem] ?? { title: 'The room could not be opened', advice: message },
  );
</script>

<svelte:head><title>{title} · Open Stakes</title></svelte:head>

<CenteredPage>
  <span aria-hidden="true"><Die sides={4} face={1} color="var(--bad)" size="4.5rem" /></span>
  <h1>{title}</h1>
  <p>{advice}</p>
  <div class="row">
    {#if problem !== 'cut-off' && problem !== 'no-seat'}<Button onclick={() => location.reload()}>
        Try again
      </Button>{/if}
    <Button onclick={() => location.assign(BASE)}>Go to the home page</Button>
  </div>
</CenteredPage>

<style>
  .row {
    justify-content: center;
  }
</style>
