<!-- Warns the GM that a scene which is about to start brings someone who has died. -->
<script lang="ts">
  import { isolateNames } from '@open-stakes/rules';
  import { getRoom } from '../../../room/room.svelte.ts';
  import { fetchNpcs } from '../roster/fetch-npcs.ts';
  import { tellDead } from './summary.ts';

  const { title, npcs }: { title: string; npcs: string[] } = $props();

  const fetched = fetchNpcs(getRoom(), () => npcs);
  const dead = $derived(tellDead(npcs, fetched.value?.npcs));
</script>

{#if dead}<p class="typed">Before you start <bdi>{title}</bdi>: {isolateNames(dead)}.</p>{/if}

<style>
  p {
    color: var(--caution);
    font-size: var(--text-sm);
    text-align: center;
  }
</style>
