<!-- A name beside a portrait. A long one is cut short, since the feed has it whole. -->
<script lang="ts">
  const { name }: { name: string } = $props();
</script>

<p class="display clamped"><bdi>{name}</bdi></p>

<style>
  p {
    font-weight: 600;
    text-overflow: ellipsis;
    --lines: 1;
  }

  bdi {
    overflow-wrap: normal;
  }

  @container stage (width > 38rem) {
    /* Chromium hangs the ellipsis past the end of a line that is not aligned to its start. */
    p {
      margin-inline-end: -0.8em;
      padding-inline-end: 0.8em;
      font-size: 1.1em;
      --lines: 2;
    }

    @container moment (height > 20rem) {
      p {
        --lines: 3;
      }
    }
  }

  :global([data-squeeze~='lines']) p {
    display: block;
    white-space: nowrap;
  }
</style>
