<script lang="ts">
  import { untrack } from 'svelte';
  import CommandButton from '../../../room/CommandButton.svelte';
  import { getRoom } from '../../../room/room.svelte.ts';
  import Checkbox from '../../../ui/Checkbox.svelte';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import TextField from '../../../ui/TextField.svelte';
  import type { LiveLibrary } from '../library/library.svelte.ts';

  interface Props {
    library: LiveLibrary;
    /** The chapter that it changes, or null for a new one. */
    chapter: string | null;
    onclose: () => void;
  }

  const { library, chapter, onclose }: Props = $props();
  const room = getRoom();

  const chapters = $derived(room.view.gm?.prep.chapters ?? {});
  const scenes = $derived(library.scenes.map(({ id }) => id));
  const members = $derived(scenes.filter((id) => chapters[id] === chapter));
  let name = $state(untrack(() => chapter ?? ''));
  /** Only the boxes that were changed, so that the others follow what another GM does. */
  const changed = $state<Record<string, boolean>>({});
  const chosen = $derived(scenes.filter((id) => changed[id] ?? members.includes(id)));

  const whyNot = $derived.by(() => {
    if (chosen.length === 0) return chapter === null ? 'Choose its scenes.' : null;
    return name.trim() === '' ? 'Give the chapter a name.' : null;
  });

  async function releaseOthers(): Promise<boolean> {
    const items = members.filter((id) => !chosen.includes(id));
    if (items.length === 0) return true;
    return (await room.send({ type: 'prep.setChapter', items })).status === 'done';
  }
</script>

<Dialog title={chapter === null ? 'New chapter' : 'Edit a chapter'} {onclose}>
  <div><TextField label="Name" hint="Only GMs see chapters." autofocus bind:value={name} /></div>
  <div role="group" aria-label="Its scenes">
    {#each library.scenes as { id, plan } (id)}
      {const other = $derived(chapters[id] === chapter ? undefined : chapters[id])}
      <Checkbox
        label={other ? `${plan.title} (in ${other})` : plan.title}
        checked={chosen.includes(id)}
        onchange={(checked) => (changed[id] = checked)}
      />
    {/each}
  </div>
  {#snippet actions()}
    <Button variant="quiet" onclick={onclose}>Cancel</Button>
    <CommandButton
      variant="primary"
      {whyNot}
      ready={releaseOthers}
      command={{ type: 'prep.setChapter', items: chosen, chapter: name }}
      ondone={onclose}
    >
      {chosen.length === 0 && chapter !== null ? 'Remove the chapter' : 'Save'}
    </CommandButton>
  {/snippet}
</Dialog>
