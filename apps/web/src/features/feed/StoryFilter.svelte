<script lang="ts">
  import Feather from '@lucide/svelte/icons/feather';
  import Button from '../../ui/Button.svelte';
  import { storyOnly } from './story-only.ts';
</script>

<Button
  variant="quiet"
  small
  icon={Feather}
  title="Leave the rules and the bookkeeping out of the feed"
  style="flex: none; font-size: var(--text-xs)"
  aria-pressed={storyOnly.on}
  onclick={() => (storyOnly.on = !storyOnly.on)}
>
  Story only
</Button>
