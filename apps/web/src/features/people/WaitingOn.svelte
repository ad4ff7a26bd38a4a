<script lang="ts">
  import { byId, isolateNames, listOf, type Awaited } from '@open-stakes/rules';
  import { getRoom } from '../../room/room.svelte.ts';

  const MOST_NAMED = 4;
  const MOST_NAMED_ON_A_PHONE = 2;

  const { onStage = false }: { onStage?: boolean } = $props();
  const room = getRoom();
  const crowded = $derived(room.moment.kind === 'roll' && room.moment.pips);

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
    if (!names.includes('you')) {
      return names.length <= MOST_NAMED ? listOf(names) : `${names.length} players`;
    }
    // The end of a long line is cut off, so the reader comes first.
    const others = names.toSpliced(names.indexOf('you'), 1);
    const fits = names.length <= (onStage ? MOST_NAMED_ON_A_PHONE : MOST_NAMED);
    return fits ? listOf(['you', ...others]) : `you and ${others.length} others`;
  }

  const sentence = $derived.by(() => {
    // Someone whose turn is a TIC roll is awaited by both games, and is named once.
    const keys = room.waitingOn.map(({ character, toDo }) => character ?? toDo);
    const waits = room.waitingOn.filter(
      ({ character, toDo }, index) => keys.indexOf(character ?? toDo) === index,
    );
    const tasks = waits.map(({ toDo }) => toDo);
    const clauses = tasks
      .filter((task, index) => tasks.indexOf(task) === index)
      .map((task) => {
        const awaited = waits.filter(({ toDo }) => toDo === task);
        return `${whoOf(awaited)} ${task}`;
      });
    const isMine = (clause: string) => Number(clause.startsWith('you '));
    const mineFirst = clauses.toSorted((one, other) => isMine(other) - isMine(one));
    return isolateNames(mineFirst.join('; ').replace(/^(you to [^;]*); you to /, '$1 and to '));
  });
</script>

{#if sentence}
  <p class={{ plate: onStage, mine: room.myMove, crowded }} title={sentence}>
    Waiting on {sentence}
  </p>
{/if}

<style>
  p {
    align-self: center;
    max-width: 100%;
    padding: 0.15em 0.9em;
    overflow: hidden;
    color: var(--text-soft);
    font-size: var(--text-sm);
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .plate {
    font-size: var(--text-xs);
  }

  .mine {
    color: var(--text);
    font-weight: 600;
  }

  /* On so small a stage, the moment needs all the room. */
  @container stage (height < 22rem) {
    p {
      position: absolute;
      width: 1px;
      padding: 0;
      clip-path: inset(50%);
    }
  }

  /* A roll and a pip board together need more. */
  @container stage (height < 26rem) {
    .crowded {
      position: absolute;
      clip-path: inset(50%);
    }
  }
</style>
