<script lang="ts">
  import { forEachChoice, type Character } from '@open-stakes/rules';
  import { getRoom } from '../../../room/room.svelte.ts';
  import SpreadSwapper from './SpreadSwapper.svelte';

  const { character }: { character: Character } = $props();
  const room = getRoom();
</script>

<SpreadSwapper
  spread={forEachChoice((choice) => character.sheet.dice[choice].base)}
  onswap={(choices) => room.send({ type: 'tic.swap', character: character.id, choices })}
/>
