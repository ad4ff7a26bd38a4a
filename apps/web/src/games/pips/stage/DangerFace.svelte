<script lang="ts">
  import Flame from '@lucide/svelte/icons/flame';
  import Skull from '@lucide/svelte/icons/skull';
  import type { Danger } from '@open-stakes/rules';
  import type { StageProps } from '../../game.ts';

  const { danger, portrait }: { danger: Danger } & Pick<StageProps, 'portrait'> = $props();
  const { npc, name, defeated } = $derived(danger);
  const Icon = $derived(defeated ? Skull : Flame);
</script>

<span class={['face', { defeated, sign: !npc }]}>
  {#if npc}{@render portrait({ id: npc, name })}{:else}<Icon size="60%" aria-hidden="true" />{/if}
</span>

<style>
  .face {
    display: grid;
    flex: none;
    place-items: center;
    width: var(--portrait-size);
    height: var(--portrait-size);
    border-radius: var(--radius-round);
  }

  .sign {
    background: var(--red-die);
    color: var(--red-die-ink);
  }

  .defeated {
    filter: grayscale(1);
  }
</style>
