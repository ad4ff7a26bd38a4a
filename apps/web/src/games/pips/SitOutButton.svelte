<script lang="ts">
  import { sitsOut, type PipScene } from '@open-stakes/rules';
  import type { ButtonProps } from '../../ui/Button.svelte';
  import CommandButton from '../../room/CommandButton.svelte';
  import { getRoom } from '../../room/room.svelte.ts';

  interface Props extends Pick<ButtonProps, 'variant' | 'children'> {
    scene: PipScene;
    character: string;
  }

  const { scene, character, variant, children }: Props = $props();
  const room = getRoom();

  const out = $derived(!sitsOut(room.game, character));
</script>

<CommandButton small {variant} command={{ type: 'pips.sitOut', scene: scene.id, character, out }}>
  {#if children}{@render children()}{:else}{out ? 'Sit out' : 'Come back in'}{/if}
</CommandButton>
