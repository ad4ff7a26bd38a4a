<!-- Anyone can read it alone here. A GM also cuts it, and plays it for the table. -->
<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import X from '@lucide/svelte/icons/x';
  import { previouslyCut, type PreviousMoment } from '@open-stakes/protocol';
  import { isShowable, PREVIOUSLY_MOMENTS, type FeedEntry } from '@open-stakes/rules';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Disclosure from '../../ui/Disclosure.svelte';
  import { toasts } from '../../ui/toasts.svelte.ts';
  import CommandButton from '../../room/CommandButton.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import { upToDate } from '../chronicle/live.ts';
  import { Fetched } from '../files/fetched.svelte.ts';
  import FetchStatus from '../files/FetchStatus.svelte';
  import AddMoment from './AddMoment.svelte';
  import MomentCard from './MomentCard.svelte';
  import Standing from './Standing.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const room = getRoom();

  const fetched = new Fetched(room, previouslyCut, () => ({ path: 'previously', revision: 0 }));
  const picked = $derived(fetched.value?.moments ?? []);
  /** Null until the GM drops or adds one. */
  let recut = $state.raw<PreviousMoment[] | null>(null);
  let adding = $state(false);

  function stands(entry: FeedEntry): boolean {
    return upToDate([entry], room).every((now) => isShowable(now, room.view.access));
  }

  const moments = $derived((recut ?? picked).filter(({ entry }) => stands(entry)));
  const entries = $derived(moments.map(({ entry }) => entry.id));
  const spares = $derived([...picked.map(({ entry }) => entry), ...(fetched.value?.spares ?? [])]);

  function add(entry: FeedEntry) {
    if (moments.length >= PREVIOUSLY_MOMENTS) {
      toasts.say(`Previously on shows at most ${PREVIOUSLY_MOMENTS} moments. Drop one first.`);
      return;
    }
    const { title = '', picture = null } =
      picked.find((each) => each.entry.scene === entry.scene) ?? {};
    recut = [...moments, { entry, title, picture }].sort(
      (left, right) => left.entry.at - right.entry.at,
    );
    adding = false;
  }

  // Someone who is reading alone must not miss it on the stage.
  const wasPlaying = room.view.previously?.id;
  $effect(() => {
    const playing = room.view.previously?.id;
    if (playing && playing !== wasPlaying && !room.isGm) onclose();
  });
</script>

{#snippet play()}
  <CommandButton
    variant="primary"
    icon={Play}
    whyNot={fetched.value ? null : 'The moments are still being fetched.'}
    command={{ type: 'previously.play', entries }}
    ondone={onclose}
  >
    Play on every screen
  </CommandButton>
{/snippet}

<Dialog
  title="Previously on {room.view.title}"
  shape="wide"
  actions={room.isGm ? play : undefined}
  {onclose}
>
  <FetchStatus {fetched} />
  {#if moments.length > 0}
    <ol class="bare-list" aria-label="Moments">
      {#each moments as moment (moment.entry.id)}
        <li>
          <MomentCard {moment} />
          {#if room.isGm}
            <Button
              variant="quiet"
              icon={X}
              aria-label="Drop this moment"
              onclick={() => (recut = moments.filter((other) => other !== moment))}
            />
          {/if}
        </li>
      {/each}
    </ol>
  {:else if fetched.value}
    <p class="hint">
      No moment stands out. Star one in the feed or the chronicle, and it is told here.
    </p>
  {/if}
  {#if room.isGm && fetched.value}
    <Disclosure summary="Add a moment" bind:open={adding}>
      <AddMoment
        {spares}
        offers={(entry) => stands(entry) && !entries.includes(entry.id)}
        onchoose={add}
      />
    </Disclosure>
  {/if}
  <div class="standing"><Standing /></div>
</Dialog>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
    gap: var(--space-3);
  }

  li {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    padding: var(--space-3) var(--space-6);
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    background: radial-gradient(closest-side, var(--glow), transparent) var(--ground);
  }

  li > :global(.button) {
    position: absolute;
    inset: 0 0 auto auto;
  }

  .standing {
    container-type: inline-size;
  }
</style>
