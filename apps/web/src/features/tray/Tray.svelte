<!-- The things that stand: clocks, handouts and debts. It goes in a Stage, under the moment. -->
<script lang="ts">
  import ImageIcon from '@lucide/svelte/icons/image';
  import Scroll from '@lucide/svelte/icons/scroll';
  import Scale from '@lucide/svelte/icons/scale';
  import { byId, knownClocks, type Clock } from '@open-stakes/rules';
  import { gmIsBusy, rulingsNeedTheRoom } from '../../room/crowding.ts';
  import { getRoom } from '../../room/room.svelte.ts';
  import Lazy from '../../ui/Lazy.svelte';
  import { HeldPicture } from '../pictures/held-picture.svelte.ts';
  import Chip from './Chip.svelte';
  import ClockChip from './ClockChip.svelte';
  import Debts from './Debts.svelte';
  import HandoutChip from './HandoutChip.svelte';
  import ShowChip from './ShowChip.svelte';

  /** How many clocks and handouts are named. Where it can be unfolded, the tray keeps to one row. */
  const MOST_NAMED = { atTheTable: 3, elsewhere: 5 };

  interface Props {
    /** Someone can press things at this screen. */
    table?: boolean;
    /** Debts stay in the ledger, to leave the stage their row. */
    slim?: boolean;
    parts?: readonly ('clocks' | 'debts' | 'handouts')[];
  }

  const { table = false, slim = false, parts = ['clocks', 'debts', 'handouts'] }: Props = $props();
  const room = getRoom();

  let unfolded = $state(false);

  const { scene, props: onTable } = $derived(room.game);
  // The GM chose the picture, and has it in the scene's editor.
  const seesPicture = $derived(table && !room.isGm);
  const picture = new HeldPicture(room, () => (seesPicture ? (scene?.picture ?? null) : null));
  const clocks = $derived(parts.includes('clocks') ? knownClocks(room.view) : []);
  const handouts = $derived(parts.includes('handouts') ? onTable.handouts : []);
  const debts = $derived(parts.includes('debts') ? room.game.ledger : []);
  const wording = $derived(table ? byId(debts, room.wording) : undefined);

  const busy = $derived(table && gmIsBusy(room));
  const most = $derived.by(() => {
    if (!table) return MOST_NAMED.elsewhere;
    if (rulingsNeedTheRoom(room) && clocks.length + handouts.length > 2) return 1;
    // The chip that unfolds the rest then takes the place of one.
    const overflows = clocks.length + handouts.length > MOST_NAMED.atTheTable;
    return MOST_NAMED.atTheTable - (busy && overflows ? 1 : 0);
  });
  const folded = $derived(Math.max(clocks.length + handouts.length - most, 0));
  /** Clocks get the larger half, and either kind gets what the other leaves. */
  const mostClocks = $derived(Math.max(Math.ceil(most / 2), most - handouts.length));
  const shownClocks = $derived.by(() => {
    if (unfolded || clocks.length <= mostClocks) return clocks;
    const latest = clocks.toSorted((one, other) => lastMoveOf(other) - lastMoveOf(one));
    return clocks.filter((clock) => latest.indexOf(clock) < mostClocks);
  });
  const shownHandouts = $derived.by(() => {
    const placesLeft = most - shownClocks.length;
    return unfolded ? handouts : handouts.slice(Math.max(handouts.length - placesLeft, 0));
  });
  const offersPictures = $derived(unfolded || (folded === 0 && !busy));
  const things = $derived(clocks.length + handouts.length + debts.length);
  /** On a narrow stage, where a title gives way only if no other handout could be taken for it. */
  const isIconEnough = $derived(table && !unfolded && things > 2 && shownHandouts.length === 1);
  const tight = $derived(table && !unfolded && things > 2 && shownClocks.length > 1);
  /** A lone icon takes no row of its own from the dice or a pip round. */
  const hasRoom = $derived.by(() => {
    const { kind, pips } = room.moment;
    return things > 0 || ((kind === 'scene' || kind === 'free-play') && !pips?.round);
  });
  const mayShow = $derived.by(() => {
    const { gm } = room.view;
    // A pip round has controls enough.
    if (!table || !gm || room.moment.pips?.round || !offersPictures) return false;
    return hasRoom && (!!scene?.picture || gm.prep.handouts.length > 0);
  });

  /** Its place in the feed, so that a folded tray names the clocks that moved last. */
  function lastMoveOf({ name }: Clock): number {
    return room.feed.findLastIndex(
      ({ body }) =>
        (body.kind === 'prep.clock' || body.kind === 'clock.revealed') && body.name === name,
    );
  }
</script>

{#if things > 0 || (picture.id && hasRoom) || mayShow}
  <section
    class={{ table, wording, many: shownClocks.length + shownHandouts.length > 3 }}
    aria-label="Still standing"
  >
    {#if wording}
      {#key wording.id}
        <Lazy load={() => import('../ledger/WordingLine.svelte')} props={{ item: wording }} />
      {/key}
    {/if}
    {#if debts.length > 0 && !slim}<Debts {table} />{/if}
    <ul class="bare-list" aria-label="On the table">
      {#each shownClocks as clock (clock.id)}
        <li class="named"><ClockChip {clock} advances={table && room.isGm} {tight} /></li>
      {/each}
      {#each shownHandouts as handout (handout.id)}
        <li class={['named', { brief: isIconEnough }]}>
          <HandoutChip {handout} opens={table}>
            <Scroll size="1.15em" aria-hidden="true" /><bdi class="title">{handout.title}</bdi>
          </HandoutChip>
        </li>
      {/each}
      {#if folded > 0}
        <li>
          <Chip aria-expanded={unfolded} onclick={table ? () => (unfolded = !unfolded) : undefined}>
            {unfolded ? 'Fewer' : `${folded} more`}
          </Chip>
        </li>
      {/if}
      {#if mayShow}
        <li><ShowChip /></li>
      {:else if scene && picture.id && offersPictures}
        {const handout = $derived({
          title: scene.title || 'The scene',
          text: '',
          picture: scene.picture,
        })}
        <li>
          <HandoutChip {handout} opens>
            <ImageIcon size="1.15em" aria-hidden="true" />
            <span class="visually-hidden">See the scene's picture</span>
          </HandoutChip>
        </li>
      {/if}
      {#if table && debts.length > 0}
        <li>
          <Chip title="Ledger" aria-haspopup="dialog" onclick={() => (room.panel = 'ledger')}>
            <Scale size="1.15em" aria-hidden="true" />
            <span class="word">Ledger</span>
            <b>{debts.length}</b>
          </Chip>
        </li>
      {/if}
    </ul>
  </section>
{/if}

<style>
  section,
  ul {
    display: flex;
    justify-content: center;
    gap: 0.3em;
    min-width: 0;
  }

  section {
    flex-wrap: wrap;
    font-size: var(--text-sm);
  }

  ul:empty {
    display: none;
  }

  .many .named {
    flex-basis: auto;
  }

  .many ul {
    flex-wrap: wrap;
    max-height: 40cqh;
    overflow-y: auto;
  }

  li {
    display: flex;
    flex: none;
  }

  .named {
    flex: 1 1 0;
    min-width: var(--target);
    max-width: max-content;
  }

  .title {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  @container stage (width < 30rem) {
    .word,
    .brief .title {
      position: absolute;
      width: 1px;
      clip-path: inset(50%);
    }
  }

  /* A low stage has three rows for the unfolded tray, and Fewer is in the last. */
  @container stage (width < 30rem) and (height < 20rem) {
    .table.many .named {
      flex-basis: 40%;
    }
  }

  /* A phone's keyboard is up. The tray stays only while the moment can spare its row. */
  @container stage (height < 12.5rem) {
    :global(:is(.pips, .boarded, [data-squeeze~='lines'])) .table > ul,
    .table.wording > ul,
    .table > :global([aria-label='Debts']) {
      display: none;
    }
  }

  @container stage (height < 7.5rem) {
    .table > ul {
      display: none;
    }
  }

  /* A debt, or a roll in a pip round, can stand for long, and shrinks before the clocks go. */
  @container stage (10.5rem <= height < 12.5rem) {
    :global([data-moment='debt'] > :not([data-squeeze~='frame'])) .table > ul,
    :global([data-moment='roll'] > .pips:not([data-squeeze~='frame'])) .table > ul {
      display: flex;
    }
  }
</style>
