<!-- The terms of an open call, with the button that announces a change to them. -->
<script lang="ts">
  import type { Call } from '@open-stakes/rules';
  import { untrack } from 'svelte';
  import CommandButton from '../../../room/CommandButton.svelte';
  import TermsFields from './TermsFields.svelte';

  const { call, ondone }: { call: Call; ondone: () => void } = $props();

  const { closed, reason, fumble, lethal, chaosStands } = untrack(() => call);
  let terms = $state({ closed, reason, fumble, lethal, chaosStands });
</script>

<TermsFields bind:terms />
<CommandButton
  variant="primary"
  explain
  command={{ type: 'tic.amend', call: call.id, ...$state.snapshot(terms) }}
  {ondone}
>
  Announce the change, and keep the numbers
</CommandButton>
