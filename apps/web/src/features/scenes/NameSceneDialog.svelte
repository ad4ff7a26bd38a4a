<script lang="ts">
  import CommandButton from '../../room/CommandButton.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Form from '../../ui/Form.svelte';
  import TextField from '../../ui/TextField.svelte';

  interface Props {
    /** The id of the entry that ended the scene. */
    entry: string;
    title: string;
    onclose: () => void;
  }

  const { entry, title, onclose }: Props = $props();
  const form = $props.id();

  let typed = $state<string>();
</script>

<Dialog title="Name the scene" {onclose}>
  <Form id={form}>
    <TextField
      label="Name"
      hint="It heads the scene in the chronicle."
      autofocus
      bind:value={() => typed ?? title, (text) => (typed = text)}
    />
  </Form>
  {#snippet actions()}
    <CommandButton
      variant="primary"
      type="submit"
      {form}
      explain
      command={{ type: 'scene.name', entry, title: typed ?? title }}
      ondone={onclose}
    >
      Save
    </CommandButton>
  {/snippet}
</Dialog>
