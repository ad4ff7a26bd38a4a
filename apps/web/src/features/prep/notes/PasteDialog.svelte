<script lang="ts">
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import TextField from '../../../ui/TextField.svelte';

  interface Props {
    text: string;
    onpreview: () => void;
    onclose: () => void;
  }

  let { text = $bindable(), onpreview, onclose }: Props = $props();
  const EXAMPLE = '## The old mill\n> What you read aloud.\n\nStakes: d6\nNPCs: the miller';
</script>

<Dialog title="Paste notes" shape="wide" {onclose}>
  <TextField
    label="Your notes"
    hint="Headings become scenes, and lines that start with > are read aloud. The rest stays secret."
    placeholder={EXAMPLE}
    rows={10}
    autofocus
    bind:value={text}
  />
  {#snippet actions()}
    <Button
      variant="primary"
      whyNot={text.trim() === '' ? 'Paste some notes first.' : null}
      onclick={onpreview}
    >
      Preview
    </Button>
  {/snippet}
</Dialog>
