<script lang="ts">
  import Unattended from '../../features/audience/Unattended.svelte';
  import KeepAwake from './KeepAwake.svelte';
  import { takePlayerKey } from './player-key.ts';
  import TvStage from './TvStage.svelte';

  const playerKey = takePlayerKey();
</script>

<svelte:head><title>TV · Open Stakes</title></svelte:head>

<KeepAwake />
<Unattended page="TV"><TvStage {playerKey} /></Unattended>
