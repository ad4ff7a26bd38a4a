<script lang="ts">
  import Joining from './features/joining/Joining.svelte';
  import LinkProblem from './features/joining/LinkProblem.svelte';
  import { currentRoute } from './routes.ts';
  import Lazy from './ui/Lazy.svelte';
  import Toasts from './ui/Toasts.svelte';

  const route = currentRoute();
</script>

{#if route.name === 'home'}
  <Lazy load={() => import('./screens/home/HomeScreen.svelte')} props={{}} />
{:else if route.name === 'room' && route.page.name === 'overlay'}
  <Lazy load={() => import('./screens/overlay/OverlayScreen.svelte')} props={{}} />
{:else if route.name === 'room' && route.page.name === 'tv'}
  <Lazy load={() => import('./screens/tv/TvScreen.svelte')} props={{}} />
{:else if route.name === 'room'}
  <Joining room={route.room} page={route.page} load={() => import('./screens/RoomScreen.svelte')} />
{:else}
  <LinkProblem problem="cut-off" />
{/if}
<Toasts />
