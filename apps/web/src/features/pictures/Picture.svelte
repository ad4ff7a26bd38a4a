<script lang="ts">
  const { image, alt }: { image: string; alt: string } = $props();
</script>

<span hidden>{alt}{image}</span>
