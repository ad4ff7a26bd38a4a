<script lang="ts">
  import Picture from './Picture.svelte';
  import PictureButtons from './PictureButtons.svelte';

  let { label, image = $bindable() }: { label: string; image: string | null } = $props();
</script>

<fieldset class="stack">
  <legend>{label}</legend>
  {#if image}<Picture {image} alt="Preview" />{/if}
  <PictureButtons use="scene" {image} onchange={(picked) => (image = picked)} />
</fieldset>

<style>
  fieldset {
    --picture-height: 11rem;
    --picture-fit: contain;

    gap: var(--space-2);
  }

  legend {
    margin-bottom: var(--space-1);
    font-size: var(--text-sm);
    font-weight: 550;
  }

  fieldset :global(img) {
    background: var(--sunken);
  }
</style>
