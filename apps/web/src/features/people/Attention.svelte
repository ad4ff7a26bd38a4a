<script lang="ts">
  const { unread }: { unread: number } = $props();
</script>

<span hidden>{unread}</span>
