<!-- The picture of a scene, a handout or an NPC that is being written. -->
<script lang="ts">
  import Images from '@lucide/svelte/icons/images';
  import { countOf } from '@open-stakes/rules';
  import type { Draft } from '../../room/draft.svelte.ts';
  import { getRoom } from '../../room/room.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import { toasts } from '../../ui/toasts.svelte.ts';
  import { HeldPicture } from './held-picture.svelte.ts';
  import Picture from './Picture.svelte';
  import PictureButtons from './PictureButtons.svelte';
  import PictureChooser from './PictureChooser.svelte';
  import type { PictureUploads } from './uploads.svelte.ts';

  interface Props {
    draft: Pick<Draft<{ picture: string | null }>, 'values' | 'changes' | 'change' | 'isOpen'>;
    uploads: PictureUploads;
    noun?: 'picture' | 'portrait';
  }

  const { draft, uploads, noun = 'picture' }: Props = $props();
  const picture = new HeldPicture(getRoom(), () => draft.values.picture);
  let choosing = $state(false);

  /**
   * The first picture goes in the draft. The others, and any that arrive after the editor has
   * closed, are only stored among the room's pictures.
   */
  async function take(files: File[]) {
    const editing = draft;
    let placed = 0;
    const added = await uploads.add(files, {
      use: noun === 'picture' ? 'scene' : 'portrait',
      place(image) {
        if (placed > 0 || !editing.isOpen) return;
        editing.change({ picture: image });
        placed++;
      },
    });
    if (added === placed) return;
    const others = countOf(added - placed, placed > 0 ? 'more picture' : 'picture');
    toasts.say(`Added ${others} to the Pictures tab of Prep.`);
  }
</script>

<fieldset class="stack">
  <legend>{noun === 'picture' ? 'Picture' : 'Portrait'}</legend>
  {#if picture.id}
    <Picture image={picture.id} alt="The {noun}" />
  {:else if picture.isGone && draft.changes.picture}
    <p role="alert">This draft's picture has been deleted from the room. Add it again.</p>
  {/if}
  <PictureButtons
    {noun}
    image={picture.id}
    {uploads}
    onfiles={take}
    onremove={() => draft.change({ picture: null })}
  >
    <Button small icon={Images} onclick={() => (choosing = true)}>Pick from the room</Button>
  </PictureButtons>
</fieldset>

{#if choosing}
  <PictureChooser
    onchoose={(image) => draft.change({ picture: image })}
    onclose={() => (choosing = false)}
  />
{/if}

<style>
  fieldset {
    --picture-height: 11rem;
    --picture-fit: contain;

    gap: var(--space-2);
  }

  legend {
    margin-bottom: var(--space-1);
    font-size: var(--text-sm);
    font-weight: 550;
  }

  fieldset > :global(button img) {
    background: var(--sunken);
  }

  p {
    color: var(--bad);
    font-size: var(--text-sm);
  }
</style>
