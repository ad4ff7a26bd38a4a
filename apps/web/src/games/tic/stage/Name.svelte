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
    p {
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
    --lines: 1;
  }
</style>
