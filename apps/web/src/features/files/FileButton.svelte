<script lang="ts">
  import Button, { type ButtonProps } from '../../ui/Button.svelte';

  interface Props extends Omit<ButtonProps, 'onclick'> {
    accept?: string;
    onfile: (file: File) => unknown;
  }

  const { accept, onfile, ...button }: Props = $props();
  let input: HTMLInputElement;

  function take() {
    const file = input.files?.[0];
    // Otherwise choosing the same file again, once it is mended, would do nothing.
    input.value = '';
    if (file) onfile(file);
  }
</script>

<Button {...button} onclick={() => input.click()} />
<input bind:this={input} type="file" hidden {accept} onchange={take} />
