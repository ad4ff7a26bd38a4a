<script lang="ts">
  import ImageIcon from '@lucide/svelte/icons/image';
  import Scroll from '@lucide/svelte/icons/scroll';
  import { isSecretClock, knownClocks } from '@open-stakes/rules';
  import Lazy from '../../ui/Lazy.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import { HeldPicture } from '../pictures/held-picture.svelte.ts';
  import ClockReading from './clocks/ClockReading.svelte';
  import HandoutButton from './handouts/HandoutButton.svelte';

  const room = getRoom();
  const clocks = $derived(knownClocks(room.view));
  const handouts = $derived(room.game.props.handouts);
  const scene = $derived(room.game.scene);
  const picture = new HeldPicture(room, () => scene?.picture ?? null);
</script>

{#if !scene && room.view.gm?.prep.scenes.length}
  <Lazy load={() => import('./scenes/UpNext.svelte')} props={{}} />
{/if}

{#if clocks.length > 0 || handouts.length > 0 || picture.id}
  <ul class="bare-list row" aria-label="On the table">
    {#each clocks as clock (clock.id)}
      <li>
        <ClockReading {clock} secret={isSecretClock(room.view, clock.id)} />
        {#if room.isGm}
          <Lazy load={() => import('./clocks/AdvanceButton.svelte')} props={{ clock }} />
        {/if}
      </li>
    {/each}
    {#each handouts as handout (handout.id)}
      <li><HandoutButton {handout} icon={Scroll}><bdi>{handout.title}</bdi></HandoutButton></li>
    {/each}
    {#if scene && picture.id}
      <li>
        <HandoutButton
          variant="quiet"
          icon={ImageIcon}
          aria-label="See the scene's picture"
          handout={{ title: scene.title || 'The scene', text: '', picture: scene.picture }}
        />
      </li>
    {/if}
  </ul>
{/if}

<style>
  ul {
    justify-content: center;
    gap: var(--space-1) var(--space-3);
    font-size: var(--text-sm);
  }

  li {
    display: flex;
    align-items: center;
    max-width: 100%;
  }
</style>
