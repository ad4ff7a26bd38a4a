<!-- For people who only watch, whose screen has no column for the cast. -->
<script lang="ts">
  import Dialog from '../../ui/Dialog.svelte';
  import Cast from './Cast.svelte';

  const { onclose }: { onclose: () => void } = $props();
</script>

<Dialog title="Who is who" shape="drawer" {onclose}>
  <!-- Outside a section, the header of each card would count as a banner of the page. -->
  <section><Cast alone /></section>
</Dialog>
