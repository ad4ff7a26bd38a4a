<script lang="ts">
  import { portraitOf, type Character } from '@open-stakes/rules';
  import { getRoom } from '../../room/room.svelte.ts';
  import { HeldPicture } from './held-picture.svelte.ts';
  import PictureButtons from './PictureButtons.svelte';
  import Portrait from './Portrait.svelte';
  import { PictureUploads } from './uploads.svelte.ts';

  const { character }: { character: Character } = $props();
  const room = getRoom();

  const uploads = new PictureUploads(room);
  const portrait = new HeldPicture(room, () => portraitOf(room.game.props, character.id));
  const removal = $derived({ type: 'portrait.set', character: character.id, image: null } as const);

  function take(files: File[]) {
    // This picker may be gone by the time that the upload ends, and its props with it.
    const command = removal;
    let isSet = false;
    return uploads.add(files, {
      use: 'portrait',
      whyNot: () => (isSet ? 'A character has one portrait.' : room.whyNot(command)),
      place(image) {
        isSet = true;
        return room.send({ ...command, image });
      },
    });
  }
</script>

{#if portrait.id}<span><Portrait {character} /></span>{/if}
<PictureButtons
  noun="portrait"
  image={portrait.id}
  {uploads}
  whyNot={room.whyNot(removal)}
  onfiles={take}
  onremove={() => room.send(removal)}
/>

<style>
  span {
    --portrait-size: 4.5rem;

    display: flex;
  }
</style>
