<!-- “Today, I choose Words, to turn the Cardinal”, with the Choice in its colour. -->
<script lang="ts">
  import { CHOICE_NAMES, jointBefore, lineFor, type Choice } from '@open-stakes/rules';
  import { colorOf } from './look.ts';

  interface Props {
    choice: Choice;
    committed?: boolean;
    intent?: string | undefined;
  }

  const { choice, committed = false, intent = '' }: Props = $props();
  const name = $derived(CHOICE_NAMES[choice]);
  const opening = $derived(lineFor(choice, committed).replace(name, ''));
</script>

<span class="display">
  “<span class="opening">{opening}</span><b style:color={colorOf(choice)}>
    {name}
  </b>{#if intent}{jointBefore(intent)}<i dir="auto">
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

  /* In a list that is cut to a line each, it would leave no room for the intent. */
  :global([data-squeeze~='lines'] .several) .opening {
    display: none;
  }

  /* Cut to one line on a phone, it would end before the Choice. */
  @container moment (width < 30rem) {
    :global([data-squeeze~='lines']) .opening {
      display: none;
    }
  }
</style>
