<!-- The row under the five dice: Roll, and the few things that stand beside it. -->
<script lang="ts">
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import X from '@lucide/svelte/icons/x';
  import { mayAttempt, needsRollOff } from '@open-stakes/rules';
  import Button from '../../../ui/Button.svelte';
  import Lazy from '../../../ui/Lazy.svelte';
  import { toasts } from '../../../ui/toasts.svelte.ts';
  import CommandButton from '../../../room/CommandButton.svelte';
  import { getRoom } from '../../../room/room.svelte.ts';
  import { PICK_FIRST, type Hand } from './hand.svelte.ts';
  import Help from './Help.svelte';

  const { hand }: { hand: Hand } = $props();
  const room = getRoom();

  const { call, answer, character } = $derived(hand);
  // Holds the answer as it was read, so that a changed call cannot be committed to unseen.
  let confirming = $state.raw<typeof answer>(null);
  $effect(() => {
    if (!confirming) return;
    if (answer?.call === confirming.call && answer.choice === confirming.choice) return;
    const why = room.whyNot({ type: 'tic.commit', ...confirming });
    confirming = null;
    if (why) toasts.say(`You have not committed. ${why}`);
  });

  const rollOff = $derived(
    call && needsRollOff(room.game, call)
      ? ({ type: 'tic.rollOff', call: call.id } as const)
      : null,
  );
  const standDown = $derived(
    call && mayAttempt(room.game, call, character.id) && (hand.leads || call.kind !== 'one')
      ? ({ type: 'tic.standDown', call: call.id, character: character.id } as const)
      : null,
  );
  /** The call stays on this screen until the die has landed, whoever threw it. */
  const isInTheAir = $derived(
    room.rolling.some(({ body }) => body.kind === 'tic.roll' && body.who.id === character.id),
  );
  const whyNotRoll = $derived(whyNotThrow('tic.roll'));
  const whyNotCommit = $derived(whyNotThrow('tic.commit'));

  function whyNotThrow(type: 'tic.roll' | 'tic.commit'): string | null {
    if (isInTheAir) return 'Your die is rolling.';
    return answer ? room.whyNot({ type, ...answer }) : PICK_FIRST;
  }

  // The words are saved first, so that the dice land with them.
  async function roll() {
    const pressed = answer;
    if (pressed && (await hand.words.save())) await room.send({ type: 'tic.roll', ...pressed });
  }

  async function confirm() {
    // Word of an earlier try must not stand over this one.
    toasts.dismiss();
    const pressed = answer;
    if (await hand.words.save()) confirming = pressed;
  }
</script>

<Help {character} rolls={call !== undefined && !hand.onlyHelps} onhelped={() => hand.helped()} />
{#if standDown && !room.whyNot(standDown)}
  <CommandButton variant="quiet" icon={X} title="Stand down" command={standDown}>
    <span class="long">Stand down</span>
  </CommandButton>
{/if}
{#if call && !hand.onlyHelps}
  <Button
    icon={Sparkles}
    title={whyNotCommit ?? 'Total Commitment'}
    whyNot={whyNotCommit}
    onclick={confirm}
  >
    <span class="long">Total Commitment</span><span class="short" aria-hidden="true">d20</span>
  </Button>
  <span class="roll">
    {#if rollOff && !room.whyNot(rollOff)}
      <CommandButton wide variant="primary" aria-keyshortcuts="R" command={rollOff}>
        Roll off
      </CommandButton>
    {:else}
      <Button wide variant="primary" aria-keyshortcuts="R" whyNot={whyNotRoll} onclick={roll}>
        Roll
      </Button>
    {/if}
  </span>
{/if}

{#if confirming}
  <Lazy
    load={() => import('./CommitmentDialog.svelte')}
    props={{ character, answer: confirming, onclose: () => (confirming = null) }}
  />
{/if}

<style>
  .roll {
    flex: 0 1 7rem;
  }

  .short {
    display: none;
  }

  @container dock (width < 40rem) {
    .roll {
      flex: 1 1 4.25rem;
    }

    .long {
      position: absolute;
      width: 1px;
      overflow: hidden;
      clip-path: inset(50%);
      white-space: nowrap;
    }

    .short {
      display: inline;
      margin-inline-start: calc(-1 * var(--space-1));
    }
  }
</style>
