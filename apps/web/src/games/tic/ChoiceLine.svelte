<!-- “Today, I choose Words, to turn the Cardinal”, with the Choice in its colour. -->
<script lang="ts">
  import { CHOICE_NAMES, jointBefore, lineFor, type Choice } from '@open-stakes/rules';
  import { colorOf } from './look.ts';

  interface Props {
    choice: Choice;
    committed?: boolean;
    intent?: string | undefined;
    /** Cuts a long intent short, so that it leaves room for the dice. The feed has it whole. */
    brief?: boolean;
  }

  const { choice, committed = false, intent = '', brief = false }: Props = $props();
  const name = $derived(CHOICE_NAMES[choice]);
  const opening = $derived(lineFor(choice, committed).replace(name, ''));
</script>

<span class={['display', { brief: brief && intent }]}>
  “{opening}<b style:color={colorOf(choice)}>{name}</b>{#if intent}{jointBefore(intent)}<i
      dir="auto"
    >
      {intent}
    </i>{/if}”
</span>

<style>
  b {
    font-weight: 650;
  }

  i {
    overflow-wrap: anywhere;
  }

  .brief {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }
</style>
