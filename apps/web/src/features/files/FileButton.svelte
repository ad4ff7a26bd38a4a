<script lang="ts">
  import Button, { type ButtonProps } from '../../ui/Button.svelte';

  interface Props extends Omit<ButtonProps, 'onclick'> {
    accept?: string;
    multiple?: boolean;
    onfile: (file: File, ...others: File[]) => unknown;
  }

  const { accept, multiple = false, onfile, ...button }: Props = $props();
  let input: HTMLInputElement;

  function take() {
    const [file, ...others] = input.files ?? [];
    // Otherwise choosing the same file again, once it is mended, would do nothing.
    input.value = '';
    if (file) onfile(file, ...others);
  }
</script>

<Button {...button} onclick={() => input.click()} />
<input bind:this={input} type="file" hidden {accept} {multiple} onchange={take} />
