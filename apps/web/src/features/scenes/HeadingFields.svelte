<script lang="ts">
  import type { ScenePlan } from '@open-stakes/rules';
  import type { Snippet } from 'svelte';
  import TextField from '../../ui/TextField.svelte';
  import PicturePicker from '../pictures/PicturePicker.svelte';
  import CommentWarning from '../../ui/text/CommentWarning.svelte';

  /** `children` are the fields of the scene's game, which follow its title. */
  let { plan = $bindable(), children }: { plan: ScenePlan; children?: Snippet } = $props();

  function change(changes: Partial<ScenePlan>) {
    plan = { ...plan, ...changes };
  }
</script>

<TextField
  label={plan.game === 'pips' ? 'Conflict' : 'Title'}
  bind:value={() => plan.title, (title) => change({ title })}
/>
{@render children?.()}
<TextField
  label="Read-aloud text"
  rows={2}
  bind:value={() => plan.readAloud, (readAloud) => change({ readAloud })}
/>
<CommentWarning bind:text={() => plan.readAloud, (readAloud) => change({ readAloud })} />
<TextField
  label="Secret notes"
  hint="Only GMs see these."
  rows={2}
  bind:value={() => plan.notes, (notes) => change({ notes })}
/>
<PicturePicker label="Picture" bind:image={() => plan.picture, (picture) => change({ picture })} />
