<script lang="ts">
  import type { Character } from '@open-stakes/rules';

  const { character }: { character: Character } = $props();
</script>

<span hidden>{character.id}</span>
