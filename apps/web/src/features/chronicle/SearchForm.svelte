<script lang="ts">
  import Search from '@lucide/svelte/icons/search';
  import Button from '../../ui/Button.svelte';
  import TextField from '../../ui/TextField.svelte';

  /** `onsearch` is given an empty text when the field is cleared. */
  const { onsearch }: { onsearch: (words: string) => void } = $props();

  let typed = $state('');

  function submit(event: SubmitEvent) {
    event.preventDefault();
    onsearch(typed.trim());
  }
</script>

<form role="search" onsubmit={submit}>
  <TextField label="Search the story" placeholder="Search the story" hideLabel bind:value={typed} />
  <Button type="submit" icon={Search} aria-label="Search" />
</form>

<style>
  form {
    display: flex;
    flex: 1 1 14rem;
    gap: var(--space-1);
  }
</style>
