<script lang="ts">
  import { untrack, type Component } from 'svelte';
  import type { RoomPage } from '../../routes.ts';
  import CenteredPage from '../../ui/CenteredPage.svelte';
  import LoadFailure from '../../ui/LoadFailure.svelte';
  import { Visit, setVisit } from './visit.svelte.ts';
  import JoinForm from './JoinForm.svelte';
  import LinkProblem from './LinkProblem.svelte';

  interface Props {
    room: string;
    page: RoomPage;
    /** Imports what is shown inside the room. */
    load: () => Promise<{ default: Component<{ page: RoomPage }> }>;
  }

  const { room, page, load }: Props = $props();

  const visit = setVisit(untrack(() => new Visit(room)));
  visit.open(location.hash.slice(1));
  const step = $derived(visit.step);

  async function loadParts() {
    const [{ RoomProvider }, screen] = await Promise.all([import('./inside.ts'), load()]);
    return { RoomProvider, Screen: screen.default };
  }

  let parts = $state.raw<Awaited<ReturnType<typeof loadParts>>>();
  let failed = $state(false);
  let asked = false;

  // The room's code is fetched while a newcomer types their name, and at once for anyone else.
  $effect(() => {
    if (asked || (visit.isNewcomer && step.name === 'connecting')) return;
    asked = true;
    loadParts().then(
      (loaded) => (parts = loaded),
      () => (failed = true),
    );
  });
</script>

{#if step.name === 'inside' && parts}
  {#key step.client}
    <parts.RoomProvider client={step.client} seen={step.client.state.room ?? step.seen}>
      <parts.Screen {page} />
    </parts.RoomProvider>
  {/key}
{:else if step.name === 'joining'}
  <JoinForm {room} summary={step.summary} playerKey={step.playerKey} />
{:else if step.name === 'problem'}
  <LinkProblem problem={step.problem} message={step.message} />
{:else if failed || step.name === 'not-loaded'}
  <CenteredPage><LoadFailure part="The room" /></CenteredPage>
{:else}
  <CenteredPage>
    <p class="hint" role="status">
      {step.name === 'connecting' && step.unreachable
        ? 'The server does not answer. Still trying…'
        : 'Opening the room…'}
    </p>
  </CenteredPage>
{/if}
