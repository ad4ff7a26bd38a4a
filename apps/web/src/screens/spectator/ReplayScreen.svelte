<script lang="ts">
  const { scene }: { scene: string } = $props();
</script>

<span hidden>{scene}</span>
