<!--
  Draws any moment, for the table, spectators, the TV, the overlay and replays. It fills its box,
  which sets the one font size that everything in it is measured by.
-->
<script lang="ts">
  import type { Mention, Moment } from '@open-stakes/rules';
  import type { Snippet } from 'svelte';
  import { PIPS, TIC } from '../../games/index.ts';
  import { keepFocus } from '../../ui/keep-focus.ts';
  import Lazy from '../../ui/Lazy.svelte';
  import DebtMoment from '../ledger/DebtMoment.svelte';
  import Portrait from '../pictures/Portrait.svelte';
  import Backdrop from './Backdrop.svelte';
  import SceneHeading from './SceneHeading.svelte';

  interface Props {
    moment: Moment;
    /** Someone is seated at this screen, so it has their controls. */
    table?: boolean;
    /** Only the plates are drawn, for a page that lies over a video. */
    transparent?: boolean;
    /** Stands in free play, until there is a story to show. */
    idle?: Snippet;
    /** Stands under the moment, as the tray does. */
    children?: Snippet;
  }

  const { moment, table = false, transparent = false, idle, children }: Props = $props();

  const isQuiet = $derived(moment.kind === 'scene' && !moment.pips?.round);
</script>

{#snippet portrait(character: Mention)}<Portrait {character} plain />{/snippet}

<div class={['stage', { transparent }]} data-moment={moment.kind}>
  {#if moment.kind === 'previously'}
    <Lazy load={() => import('../previously/Showing.svelte')} props={{}} />
  {:else}
    {#if !transparent}<Backdrop image={moment.scene?.picture} />{/if}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
    <section aria-label="Stage" tabindex="0" {@attach keepFocus}>
      <SceneHeading />
      <div class="moment">
        {#if moment.entrance}
          <Lazy
            load={() => import('./Entrance.svelte')}
            props={{ entrance: moment.entrance, compact: !isQuiet }}
          />
        {/if}
        <DebtMoment>
          {#if moment.kind === 'free-play'}{@render idle?.()}{/if}
          <TIC.Stage {moment} {table} {portrait} />
        </DebtMoment>
        {#if moment.pips}<PIPS.Stage {moment} {table} {portrait} />{/if}
      </div>
      {@render children?.()}
    </section>
  {/if}
</div>

<style>
  .stage {
    position: relative;
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    width: 100%;
    height: 100%;
    min-height: 8rem;
    container: stage / size;
  }

  .stage:not(.transparent) {
    background: radial-gradient(70% 65% at 50% 42%, var(--glow), transparent) var(--ground);
  }

  /* The page's scale, measured from the stage's own font size. */
  section {
    --phone: clamp(0.8125rem, min(0.55rem + 1.8cqh, 4.1cqw), 1rem);
    --text-xs: max(0.6875rem, 0.75em);
    --text-sm: max(0.75rem, 0.875em);
    --text-md: max(1rem, 1em);
    --text-lg: 1.25em;
    --space-1: 0.25em;
    --space-2: 0.5em;
    --space-3: 0.75em;
    --space-4: 1em;
    --space-5: 1.5em;

    position: relative;
    display: flex;
    flex-direction: column;
    gap: 0.5em;
    padding: 0.5em clamp(0.5em, 2.5cqw, 2em);
    overflow: hidden auto;
    font-size: max(var(--phone), min(2.1cqw, 0.3rem + 2.6cqh));
    outline-offset: -2px;
  }

  section :global(dialog) {
    font-size: 1rem;
  }

  section > :global(*) {
    flex-shrink: 0;
  }

  .moment {
    display: flex;
    flex-direction: column;
    flex-grow: 1;
    justify-content: center;
    gap: 0.5em;
  }
</style>
