<!-- A button for one of the board's commands. -->
<script lang="ts">
  import { whyNot } from '@open-stakes/rules';
  import type { ComponentProps } from 'svelte';
  import CommandButton from '../../room/CommandButton.svelte';

  const button: ComponentProps<typeof CommandButton> = $props();
</script>

<CommandButton {...button} judge={whyNot} />
