<script lang="ts">
  import type { Snippet } from 'svelte';
  import TextField from '../../ui/TextField.svelte';
  import PicturePicker from '../pictures/PicturePicker.svelte';
  import CommentWarning from '../../ui/text/CommentWarning.svelte';
  import type { PictureUploads } from '../pictures/uploads.svelte.ts';
  import type { PlanDraft } from './plan-draft.ts';

  interface Props {
    draft: PlanDraft;
    uploads: PictureUploads;
    /** A running scene's notes are written in the notebook. */
    running?: boolean;
    /** The fields of the scene's game, which follow its title. */
    children?: Snippet;
  }

  const { draft, uploads, running = false, children }: Props = $props();
  const plan = $derived(draft.values);
</script>

<TextField
  label={plan.game === 'pips' ? 'Conflict' : 'Title'}
  bind:value={() => plan.title, (title) => draft.change({ title })}
/>
{@render children?.()}
<TextField
  label="Read-aloud text"
  rows={2}
  bind:value={() => plan.readAloud, (readAloud) => draft.change({ readAloud })}
/>
<CommentWarning bind:text={() => plan.readAloud, (readAloud) => draft.change({ readAloud })} />
{#if running}
  <p class="hint">The scene's secret notes are under Notes, beside the feed.</p>
{:else}
  <TextField
    label="Secret notes"
    hint="Only GMs see these."
    rows={2}
    bind:value={() => plan.notes, (notes) => draft.change({ notes })}
  />
{/if}
<PicturePicker {draft} {uploads} />
