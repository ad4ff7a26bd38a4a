<!-- A name beside a portrait. A long one is cut short, since the feed has it whole. -->
<script lang="ts">
  const { name }: { name: string } = $props();
</script>

<p class="display"><bdi>{name}</bdi></p>

<style>
  p {
    display: -webkit-box;
    overflow: hidden;
    font-weight: 600;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 1;
    line-clamp: 1;
  }

  @container stage (width > 38rem) {
    p {
      font-size: 1.1em;
      -webkit-line-clamp: 2;
      line-clamp: 2;
    }
  }
</style>
