<script lang="ts">
  import Handshake from '@lucide/svelte/icons/handshake';
  import WifiOff from '@lucide/svelte/icons/wifi-off';
  import {
    byId,
    isAction,
    owedBargains,
    pipTurnOf,
    purposeOf,
    sitsOut,
    takesPart,
    upNow,
    type CastMember,
    type PipPhase,
    type PipScene,
  } from '@open-stakes/rules';
  import Badge from '../../../ui/Badge.svelte';
  import Lazy from '../../../ui/Lazy.svelte';
  import { getRoom } from '../../../room/room.svelte.ts';
  import { isAway } from '../cast.ts';
  import HandDice from '../HandDice.svelte';
  import Note from './Note.svelte';
  import { statusOf } from './status.ts';
  import { VERDICTS } from './verdicts.ts';

  interface Props {
    scene: PipScene;
    phase: PipPhase;
    character: CastMember;
  }

  const { scene, phase, character }: Props = $props();
  const room = getRoom();

  const up = $derived(byId(upNow(room.view), character.id) !== undefined);
  const turn = $derived(pipTurnOf(room.game, character.id));
  const acted = $derived(turn && byId(room.feed, turn.id));
  const { intent, result } = $derived(
    (acted && purposeOf(acted.body)) ?? { intent: turn?.text, result: '' },
  );
  const status = $derived(statusOf(room.game, scene, character));
  const owes = $derived(owedBargains(room.game).some((item) => item.character === character.id));
  const marking = $derived(room.isGm && phase === 'judgement');
</script>

<li class={{ up, out: !takesPart(room.game, character) }} aria-current={up ? 'step' : undefined}>
  <div class="head">
    <bdi class="display">{character.name}</bdi>
    <HandDice character={character.id} size="clamp(1.25rem, 4cqw, 1.75rem)" />
    <div class="row notes">
      {#if status}<Note text={status} color={turn?.counters ? 'var(--good)' : undefined} />{/if}
      {#each character.tags as tag (tag)}<Badge color="var(--bad)">{tag}</Badge>{/each}
      {#if sitsOut(room.game, character.id)}<Badge>Sitting out</Badge>{/if}
      {#if turn?.mark && !marking}
        <Badge color={VERDICTS[turn.mark].color}>{VERDICTS[turn.mark].text}</Badge>
      {/if}
      {#if owes}<Note icon={Handshake} color="var(--caution)" text="Owes the devil" />{/if}
      {#if isAway(room, character.id)}<Note icon={WifiOff} text="Away" />{/if}
    </div>
  </div>
  {#if intent}<p class="hint typed">{intent}</p>{/if}
  {#if result}<p class="typed result">{result}</p>{/if}
  {#if marking && turn && isAction(turn)}
    <Lazy
      load={() => import('../desk/ActionMarks.svelte')}
      props={{ turn, name: character.name }}
    />
  {/if}
</li>

<style>
  li {
    display: flex;
    flex-direction: column;
    justify-content: center;
    gap: var(--space-1);
    min-height: min(2.5rem, 7cqw);
    padding: 0.3rem var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    transition:
      border-color var(--quick),
      box-shadow var(--quick);
  }

  .up {
    border-color: var(--gold);
    background: var(--raised);
    box-shadow:
      0 0 0 1px var(--gold),
      0 0 1.5rem var(--glow);
  }

  .out {
    border-style: dashed;
    color: var(--text-soft);
  }

  .head {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    column-gap: var(--space-2);
  }

  .display {
    justify-self: start;
    font-size: clamp(var(--text-sm), 2.6cqw, var(--text-md));
    font-weight: 600;
  }

  .result {
    font-size: var(--text-sm);
  }

  .notes {
    grid-column: 1 / -1;
    gap: 0 var(--space-2);
  }

  @container stage (width > 34rem) {
    li {
      padding-inline: var(--space-3);
    }

    .head > :global(span) {
      grid-area: 1 / 2 / span 2;
    }

    .notes {
      grid-column: 1;
    }

    .head:not(:has(.notes > :global(*))) .display {
      grid-row: span 2;
    }
  }
</style>
