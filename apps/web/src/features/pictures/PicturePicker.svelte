<script lang="ts">
  let { label, image = $bindable() }: { label: string; image: string | null } = $props();
</script>

<span hidden>{label}{image}</span>
