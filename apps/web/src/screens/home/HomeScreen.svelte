<script lang="ts">
  import CreateRoom from '../../features/home/CreateRoom.svelte';
  import DiceFan from '../../features/home/DiceFan.svelte';
  import KnownRooms from '../../features/home/KnownRooms.svelte';
  import ImportRoom from '../../features/home/ImportRoom.svelte';

  const PITCHES = [
    {
      title: 'Today I Choose',
      text: 'The GM rolls the Stakes in the open. You answer with Violence, Words, Patience, Chaos or Absence, and one roll settles it.',
    },
    {
      title: 'One Action per Pip',
      text: 'Roll once for the whole scene. Each pip is one thing that you can do, and the devil will sell you more.',
    },
    {
      title: 'Dice you can check',
      text: 'Every roll comes with a receipt that each browser recomputes. What anyone has seen is already saved.',
    },
  ];

  // Every way on from here leads to a room, most often as its GM. Its code is then at hand.
  void Promise.allSettled([
    import('../../features/joining/inside.ts'),
    import('../RoomScreen.svelte'),
    import('../table/GmDock.svelte'),
  ]);
</script>

<main>
  <header class="stack">
    <DiceFan />
    <h1>Open Stakes</h1>
    <p class="lead">A table for two small story games. Share a link and play: no accounts.</p>
  </header>

  <div class="stack start">
    <CreateRoom />
    <ImportRoom />
  </div>

  <KnownRooms />

  <ul class="bare-list pitches">
    {#each PITCHES as { title, text } (title)}
      <li class="stack">
        <h2>{title}</h2>
        <p class="hint">{text}</p>
      </li>
    {/each}
  </ul>
</main>

<style>
  main {
    display: grid;
    grid-template-columns: minmax(0, 56rem);
    place-content: center;
    justify-items: center;
    gap: var(--space-6);
    min-height: 100dvh;
    padding: var(--space-6) var(--space-4);
    background: radial-gradient(60rem 32rem at 50% 12%, var(--glow), transparent 70%);
  }

  header {
    align-items: center;
    text-align: center;
  }

  h1 {
    font-size: clamp(2.5rem, 9vw, 4.5rem);
    letter-spacing: -0.02em;
  }

  .lead {
    color: var(--text-soft);
    font: var(--text-lg) / 1.35 var(--font-display);
    text-wrap: balance;
  }

  .start {
    align-items: center;
    width: min(30rem, 100%);
  }

  .pitches {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(14rem, 1fr));
    gap: var(--space-5);
    width: 100%;
    padding-top: var(--space-5);
    border-top: 1px solid var(--line);
  }

  li {
    gap: var(--space-1);
  }

  h2 {
    font-size: var(--text-lg);
  }
</style>
