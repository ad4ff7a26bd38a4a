<script lang="ts">
  import {
    attemptWith,
    byId,
    COMMITMENT_DIE,
    isolateNames,
    isRolled,
    lineFor,
    listOf,
    membersOf,
    prospectOfCommitting,
    type Character,
    type Choice,
  } from '@open-stakes/rules';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Die from '../../../ui/dice/Die.svelte';
  import { getRoom } from '../../../room/room.svelte.ts';
  import { colorOf } from '../look.ts';
  import OddsSplit from './OddsSplit.svelte';

  interface Props {
    character: Character;
    answer: { call: string; character: string; choice: Choice };
    onclose: () => void;
  }

  const { character, answer, onclose }: Props = $props();
  const room = getRoom();

  const command = $derived({ type: 'tic.commit', ...answer } as const);
  const call = $derived(byId(room.game.tic.calls, answer.call));
  const { odds, against } = $derived(prospectOfCommitting(room.game, character, answer.choice));
  const helpers = $derived.by(() => {
    const attempt = call && attemptWith(call, character.id);
    const others = attempt ? membersOf(attempt).filter((id) => id !== character.id) : [];
    return others.flatMap((id) => byId(room.game.characters, id)?.name ?? []);
  });

  // The dialog closes first, so that it does not hide the roll.
  function commit() {
    void room.send(command);
    onclose();
  }
</script>

<Dialog title="Total Commitment" {onclose}>
  <div class="pitch">
    <Die sides={COMMITMENT_DIE} color={colorOf(answer.choice)} size="4.5em" />
    <p>
      Once a session, roll the d20 in place of your die. It fumbles on 1 to 3, nobody can help, and
      there is no taking it back.
    </p>
  </div>
  {#if helpers.length > 0}
    <p class="typed">{isolateNames(`It lets go of the help from ${listOf(helpers)}.`)}</p>
  {/if}
  {#if call && isRolled(call) && against.face === null}
    <p>It goes last in the clash, against new Stakes.</p>
  {/if}
  <OddsSplit {odds} />
  {#snippet actions()}
    <span class="back"><Button variant="quiet" onclick={onclose}>Not yet</Button></span>
    <Button variant="primary" whyNot={room.whyNot(command)} onclick={commit}>
      {lineFor(answer.choice, true)}
    </Button>
  {/snippet}
</Dialog>

<style>
  .pitch {
    display: flex;
    align-items: center;
    gap: var(--space-4);
  }

  @media (height < 26rem) {
    .pitch,
    p {
      font-size: var(--text-sm);
      line-height: 1.25;
    }
  }

  /* The odds need its row, and Close does the same. */
  @media (height < 26rem) and (width < 34rem) {
    .back {
      display: none;
    }
  }
</style>
