<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import { byId, inOrder, listOf, type Awaited } from '@open-stakes/rules';
  import { getRoom } from '../../room/room.svelte.ts';

  const MOST_NAMED = 4;

  const room = getRoom();

  function nameOf({ character }: Awaited): string {
    if (character === null ? room.isGm : character === room.character?.id) return 'you';
    const seats = room.view.seats.filter((seat) =>
      character === null ? seat.role === 'gm' : seat.character === character,
    );
    const away = seats.length > 0 && !seats.some(({ id }) => room.isOnline(id));
    const name = byId(room.game.characters, character)?.name ?? 'the GM';
    return `${name}${away ? ' (away)' : ''}`;
  }

  function whoOf(awaited: Awaited[]): string {
    const names = awaited.map(nameOf);
    if (names.length <= MOST_NAMED) return listOf(names);
    return names.includes('you') ? `you and ${names.length - 1} others` : `${names.length} players`;
  }

  const sentence = $derived.by(() => {
    // Someone whose turn is a TIC roll is awaited by both games, and is named once.
    const waits = room.waitingOn.filter(
      (wait, _index, all) =>
        wait.character === null || wait === all.find((each) => each.character === wait.character),
    );
    const tasks = waits.map(({ toDo }) => toDo);
    const clauses = tasks
      .filter((task, index) => tasks.indexOf(task) === index)
      .map((task) => {
        const awaited = waits.filter(({ toDo }) => toDo === task);
        return `${whoOf(awaited)} ${task}`;
      });
    return inOrder(clauses.join('; '));
  });
  const watching = $derived(room.actor ? room.presence.watching : 0);
</script>

{#if sentence || watching > 0}
  <div class="hint">
    {#if sentence}<p class={{ mine: room.myMove }}>Waiting on {sentence}</p>{/if}
    {#if watching > 0}
      <p class="watching"><Eye size={14} aria-hidden="true" />{watching} watching</p>
    {/if}
  </div>
{/if}

<style>
  div {
    display: flex;
    align-items: flex-end;
    gap: var(--space-3);
    overflow-wrap: anywhere;
  }

  .mine {
    color: var(--text);
  }

  .watching {
    display: flex;
    flex: none;
    align-items: center;
    gap: var(--space-1);
    margin-inline-start: auto;
  }

  @container stage (height < 22rem) {
    div {
      font-size: var(--text-xs);
    }
  }
</style>
