<script lang="ts">
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import { actionsLeft, type CastMember, type PipScene } from '@open-stakes/rules';
  import CommandButton from '../../../room/CommandButton.svelte';
  import { getRoom } from '../../../room/room.svelte.ts';
  import HandDice from '../HandDice.svelte';
  import SitOutButton from '../SitOutButton.svelte';

  interface Props {
    scene: PipScene;
    character: CastMember;
    order: string[];
  }

  const { scene, character, order }: Props = $props();
  const room = getRoom();

  const pips = $derived(actionsLeft(room.game, character.id));
  const place = $derived(order.indexOf(character.id));
  const movedUp = $derived(order.toSpliced(place, 1).toSpliced(place - 1, 0, character.id));

  function setPips(total: number) {
    return { type: 'pips.setPips', scene: scene.id, character: character.id, pips: total } as const;
  }
</script>

<div class="card row" role="group" aria-label={character.name}>
  <CommandButton
    small
    variant="quiet"
    icon={ArrowUp}
    data-repeats
    aria-label="Move earlier"
    whyNot={place === 0 ? `${character.name} already goes first.` : null}
    command={{ type: 'pips.setOrder', order: movedUp }}
  />
  <bdi class="display">{character.name}</bdi>
  <div class="row">
    <SitOutButton variant="quiet" {scene} character={character.id} />
    <HandDice character={character.id} size="1.375rem" />
    <CommandButton
      small
      icon={Minus}
      data-repeats
      aria-label="One pip less"
      whyNot={pips === 0 ? 'There is no pip to take.' : null}
      command={setPips(pips - 1)}
    />
    <CommandButton
      small
      icon={Plus}
      data-repeats
      aria-label="One pip more"
      command={setPips(pips + 1)}
    />
  </div>
</div>

<style>
  .card {
    justify-content: flex-end;
    gap: var(--space-1);
    padding: var(--space-1) var(--space-3) var(--space-1) var(--space-1);
  }

  bdi {
    flex: 1 1 3rem;
  }
</style>
