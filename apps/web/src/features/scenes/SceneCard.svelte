<script lang="ts">
  import { proseOf, tellEntry, type BodyIn, type FeedEntry } from '@open-stakes/rules';
  import Picture from '../pictures/Picture.svelte';
  import RichText from '../../ui/text/RichText.svelte';

  const { entry, body }: { entry: FeedEntry; body: BodyIn<'scene'> } = $props();
  const { headline } = $derived(tellEntry(entry));
  const prose = $derived(proseOf(body));
</script>

<div class={{ opening: body.kind === 'scene.started' }}>
  <p class="display typed headline">{headline}</p>
  {#if prose}<div class="display hint"><RichText kind="long" text={prose} /></div>{/if}
  {#if body.kind !== 'scene.ended' && body.picture}
    <div class="picture"><Picture image={body.picture} alt="A picture of the scene" /></div>
  {/if}
</div>

<style>
  div {
    color: var(--text-soft);
    text-align: center;
  }

  .opening {
    padding-top: var(--space-3);
    background: radial-gradient(50% 2rem at 50% 2rem, var(--glow), transparent);
    color: var(--text);
  }

  .opening .headline {
    font-size: var(--text-lg);
    font-weight: 600;
  }

  .picture {
    --picture-height: 8rem;
    margin-top: var(--space-2);
  }

  .hint {
    --emphasis: normal;

    margin-top: var(--space-1);
    font-style: italic;
    line-height: 1.4;
  }
</style>
