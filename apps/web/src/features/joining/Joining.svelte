<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import CenteredPage from '../../ui/CenteredPage.svelte';
  import RoomProvider from '../../room/RoomProvider.svelte';
  import { Visit, setVisit } from './visit.svelte.ts';
  import JoinForm from './JoinForm.svelte';
  import LinkProblem from './LinkProblem.svelte';

  interface Props {
    room: string;
    children: Snippet;
  }

  const { room, children }: Props = $props();

  const visit = setVisit(untrack(() => new Visit(room)));
  visit.open(location.hash.slice(1));
  const step = $derived(visit.step);
</script>

{#if step.name === 'inside'}
  {#key step.client}
    <RoomProvider client={step.client} seen={step.seen}>{@render children()}</RoomProvider>
  {/key}
{:else if step.name === 'joining'}
  <JoinForm {room} summary={step.summary} playerKey={step.playerKey} />
{:else if step.name === 'problem'}
  <LinkProblem problem={step.problem} message={step.message} />
{:else}
  <CenteredPage>
    <p class="hint" role="status">
      {step.unreachable ? 'The server does not answer. Still trying…' : 'Opening the room…'}
    </p>
  </CenteredPage>
{/if}
