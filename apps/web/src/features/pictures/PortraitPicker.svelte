<script lang="ts">
  import { portraitOf, type Character } from '@open-stakes/rules';
  import { getRoom } from '../../room/room.svelte.ts';
  import PictureButtons from './PictureButtons.svelte';

  const { character }: { character: Character } = $props();
  const room = getRoom();

  const setPortrait = $derived({ type: 'portrait.set', character: character.id } as const);
</script>

<PictureButtons
  use="portrait"
  image={portraitOf(room.game.props, character.id)}
  whyNot={room.whyNot({ ...setPortrait, image: null })}
  onchange={(image) => room.send({ ...setPortrait, image })}
/>
