<script lang="ts">
  import type { Command } from '@open-stakes/rules';
  import TextField from '../../ui/TextField.svelte';
  import CommandButton from '../../room/CommandButton.svelte';

  interface Props {
    label: string;
    current: string;
    command: (name: string) => Command;
  }

  const { label, current, command }: Props = $props();

  // Null until edited, so that the field follows the room and yet never loses what is being typed.
  let edited = $state<string | null>(null);
  const name = $derived(edited ?? current);

  function clearing(sent: string) {
    return () => {
      if (edited === sent) edited = null;
    };
  }
</script>

<form aria-label={label} onsubmit={(event) => event.preventDefault()}>
  <TextField {label} bind:value={() => name, (typed) => (edited = typed)} />
  <CommandButton
    type="submit"
    command={command(name)}
    whyNot={name === current ? 'Type a new name first.' : null}
    ondone={clearing(name)}
  >
    Rename
  </CommandButton>
</form>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: end;
    gap: var(--space-2);
  }
</style>
