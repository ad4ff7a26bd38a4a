<script lang="ts">
  import { tellEntry, type BodyIn, type FeedEntry } from '@open-stakes/rules';
  import { getRoom } from '../../room/room.svelte.ts';
  import { HeldPicture } from '../pictures/held-picture.svelte.ts';
  import Picture from '../pictures/Picture.svelte';
  import Dial from './clocks/Dial.svelte';
  import HandoutButton from './handouts/HandoutButton.svelte';
  import RichText from '../../ui/text/RichText.svelte';

  const { entry, body }: { entry: FeedEntry; body: BodyIn<'prep' | 'clock'> } = $props();
  const { headline } = $derived(tellEntry(entry));
  const picture = new HeldPicture(getRoom(), () => ('picture' in body ? body.picture : null));
</script>

{#if body.kind !== 'prep.handout'}
  <p class="clock"><Dial clock={body} size="1.5rem" /><span class="typed">{headline}</span></p>
{:else}
  <div class="card stack">
    <p class="display typed headline">{headline}</p>
    <!-- Its height is fixed, so that the feed does not jump when the picture arrives. -->
    {#if picture.id}<div class="frame">
        <Picture image={picture.id} alt={body.title} />
      </div>{/if}
    {#if body.text}<div class="hint excerpt"><RichText kind="long" text={body.text} /></div>{/if}
    {#if picture.id || body.text}
      <HandoutButton variant="quiet" handout={body} aria-label="Open {body.title}">
        Open
      </HandoutButton>
    {/if}
  </div>
{/if}

<style>
  .clock {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    margin-inline-start: calc(var(--space-1) - var(--gutter));
    font-size: var(--text-sm);
  }

  .stack {
    border: 0;
    gap: var(--space-2);
  }

  .headline {
    font-weight: 600;
  }

  .frame {
    --picture-height: 9rem;

    height: var(--picture-height);
  }

  .excerpt {
    display: -webkit-box;
    max-height: 8em;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 4;
    line-clamp: 4;
  }
</style>
