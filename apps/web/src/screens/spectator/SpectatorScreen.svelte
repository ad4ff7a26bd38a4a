<script lang="ts">
  import Feed from '../../features/feed/Feed.svelte';
  import TopBar from '../../features/room/TopBar.svelte';
</script>

<TopBar />
<main><Feed /></main>
