<!-- A handout or a picture, whole, as large as its box allows. Its font size scales its words. -->
<script lang="ts">
  import type { Handout } from '@open-stakes/rules';
  import type { Snippet } from 'svelte';
  import { getRoom } from '../../../room/room.svelte.ts';
  import RichText from '../../../ui/text/RichText.svelte';
  import { HeldPicture } from '../../pictures/held-picture.svelte.ts';
  import Picture from '../../pictures/Picture.svelte';

  /** About 240 words a minute. */
  const READING_MS_PER_CHARACTER = 40;
  /** Less than any screen shows at once. */
  const CHARACTERS_A_STEP = 200;

  interface Props {
    handout: Handout;
    enlarges?: boolean;
    /** Stands in the corner of the words, beside the title. */
    corner?: Snippet | undefined;
    /** Stands under the words. */
    footnote?: Snippet | undefined;
  }

  const { handout, enlarges = false, corner, footnote }: Props = $props();
  const { title, text } = $derived(handout);
  const picture = new HeldPicture(getRoom(), () => handout.picture);
  const name = $derived(title || 'A picture');
  /** One that could not be fetched leaves its place to the words. */
  const image = $derived(picture.isUnavailable ? null : picture.id);
</script>

<div class="sheet">
  <div class={['layout', { both: image && text }]}>
    {#if image && enlarges}
      <div class="picture"><Picture {image} alt={name} /></div>
    {:else if image}
      <div class="picture" role="img" aria-label={name}><Picture {image} alt="" /></div>
    {/if}
    {#if text || !image}
      <div class="column">
        <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
        <div class="plate page" tabindex="0">
          <div
            class="words"
            style:--reading="{text.length * READING_MS_PER_CHARACTER}ms"
            style:--steps={Math.ceil(text.length / CHARACTERS_A_STEP)}
          >
            {#if corner}<div class="corner">{@render corner()}</div>{/if}
            {#if text || !picture.id}<h2 class="typed">{title || 'The picture is gone'}</h2>{/if}
            {#if picture.isUnavailable}
              <p class={{ hint: text }}>The picture is not available. Trying again…</p>
            {/if}
            {#if text}<RichText kind="long" {text} />{/if}
            {@render footnote?.()}
          </div>
        </div>
      </div>
    {/if}
  </div>
</div>

<style>
  .sheet {
    flex: 1;
    min-height: 0;
    container: sheet / size;
  }

  .layout {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.6em;
    height: 100%;
  }

  /* The words take the room that they need, since a small picture can be enlarged. */
  .both {
    grid-template-rows: minmax(25%, 1fr) minmax(0, auto);
  }

  :global(.unattended) .both {
    grid-template-rows: minmax(0, 3fr) minmax(0, 2fr);
  }

  @container sheet ((aspect-ratio > 1.3) and (width >= 32em)) or (aspect-ratio > 1.7) {
    .both,
    :global(.unattended) .both {
      grid-template: minmax(0, 1fr) / minmax(0, 1fr) max(40%, min(22em, 78%));
    }
  }

  @container sheet (aspect-ratio > 2.8) {
    .both {
      grid-template-columns: minmax(0, 1fr) max(60%, min(22em, 78%));
    }
  }

  .picture {
    --picture-height: 100%;
    --picture-fit: contain;

    container-type: size;
  }

  .picture :global(:is(button, img)) {
    height: 100%;
  }

  .column {
    display: flex;
    align-items: center;
    justify-content: center;
    container-type: inline-size;
  }

  .page {
    max-width: min(100%, 42em);
    max-height: 100%;
    padding: 0;
    overflow: hidden auto;
    scrollbar-width: thin;
  }

  .words {
    padding: clamp(0.5em, 4cqw, 1.2em) clamp(0.6em, 5cqw, 1.6em);
    font: clamp(1em, 5cqw, 1.2em) / 1.4 var(--font-display);
    overflow-wrap: anywhere;
  }

  h2 {
    display: flow-root;
    font-size: 1.3em;
  }

  h2:not(:last-child) {
    margin-bottom: 0.4em;
  }

  /* A note from the table must not read as a line of the handout. */
  .words :global(.hint) {
    font-family: var(--font-plain);
  }

  .corner {
    float: inline-end;
    margin-inline-start: 0.4em;
    font-family: var(--font-plain);
  }

  /* What scrolls sideways would otherwise be narrowed by the corner, all the way down. */
  .words :global(:is(pre, table)) {
    clear: both;
  }

  @container sheet (height < 24rem) {
    .words {
      padding: 0.4em 0.6em;
      font-size: clamp(1em, min(4.6cqw, 7.5cqh), 1.2em);
      line-height: 1.3;
    }

    h2 {
      font-size: 1.1em;
    }
  }

  :global(.unattended) .column {
    container-type: size;
  }

  /* Nobody can scroll a TV or a stream, so words that do not fit pass by at the pace of reading. */
  :global(.unattended) .page {
    overflow: hidden;
  }

  :global(.unattended) .words {
    animation: pass var(--reading) linear infinite;
  }

  /* Without motion they must still be read to their end, so they jump a few lines at a time. */
  @media (prefers-reduced-motion: reduce) {
    :global(.unattended) .words {
      animation: pass var(--reading) steps(var(--steps)) infinite !important;
    }
  }

  @keyframes pass {
    0%,
    20% {
      translate: 0;
    }

    85%,
    100% {
      translate: 0 min(0px, 100cqh - 100%);
    }
  }
</style>
