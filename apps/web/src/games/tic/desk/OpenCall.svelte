<script lang="ts">
  import { awaitsChaosRuling, byId, needsRollOff, opponentOf } from '@open-stakes/rules';
  import Button from '../../../ui/Button.svelte';
  import CommandButton from '../../../room/CommandButton.svelte';
  import { getRoom } from '../../../room/room.svelte.ts';
  import type { CallChange } from './call-change.ts';
  import CallRulings from './CallRulings.svelte';
  import ChaosRuling from './ChaosRuling.svelte';
  import CloseCallButton from './CloseCallButton.svelte';
  import DeskRow from './DeskRow.svelte';
  import { namesInShort } from './names.ts';
  import StandInDialog from './StandInDialog.svelte';
  import UnsentNote from './UnsentNote.svelte';

  interface Props {
    change: CallChange;
    /** Whether the panel's own fields are about this call. */
    shown: boolean;
    withRulings: boolean;
    ondetails: () => void;
  }

  const { change, shown, withRulings, ondetails }: Props = $props();
  const room = getRoom();

  let standingIn = $state(false);

  const { call } = $derived(change);
  const opponent = $derived(opponentOf(room.game, call));
  // The call stays open to someone who stood down, since backing away earns no reroll.
  const names = $derived(
    call.characters.map((id) => {
      const name = byId(room.game.characters, id)?.name ?? '';
      return call.excused.includes(id) ? `${name} (stood down)` : name;
    }),
  );
  const called = $derived(namesInShort(names));
  const title = $derived(`${call.healing ? 'Healing roll for' : 'Call to'} ${called || 'anyone'}`);
  const withWords = $derived(
    call.attempts.flatMap(({ lead, helpers }) => [lead, ...helpers]).filter(({ intent }) => intent),
  );
  const closeEarly = $derived({ type: 'tic.closeEarly', call: call.id } as const);
  const mayCloseEarly = $derived(!room.whyNot(closeEarly));
</script>

<DeskRow label={title} {shown}>
  <p class={['typed', 'clamped', { crowded: mayCloseEarly }]}>
    {title}{#if opponent}, vs <bdi>{opponent.name}</bdi>{/if}
  </p>
  {#each call.attempts as attempt (attempt.lead.character)}
    {#if awaitsChaosRuling(room.game, call, attempt)}<ChaosRuling {call} {attempt} />{/if}
  {/each}
  {#if withRulings}<CallRulings {call} />{/if}
  {#each room.view.safety.paused ? withWords : [] as { character } (character)}
    <CommandButton small command={{ type: 'tic.intend', character, intent: '' }}>
      <span>Take down <bdi>{byId(room.game.characters, character)?.name}</bdi>’s words</span>
    </CommandButton>
  {/each}
  {#if needsRollOff(room.game, call)}
    <CommandButton small command={{ type: 'tic.rollOff', call: call.id }}>Roll off</CommandButton>
  {/if}
  {#if mayCloseEarly}
    <CommandButton small command={closeEarly}>Go on without the rest</CommandButton>
  {/if}
  <Button small variant="quiet" onclick={() => (standingIn = true)}>Act for a player</Button>
  <Button small variant="quiet" onclick={ondetails}>Change</Button>
  <CloseCallButton small command={{ type: 'tic.withdraw', call: call.id }}>
    Withdraw
  </CloseCallButton>
  <UnsentNote {change} />
</DeskRow>

{#if standingIn}<StandInDialog {call} onclose={() => (standingIn = false)} />{/if}

<style>
  p {
    flex: 1 1 6rem;
    font-size: var(--text-sm);
    font-weight: 600;
    line-height: 1.2;
  }

  @container dock (width < 30rem) {
    p {
      flex-basis: 4rem;
      font-size: var(--text-xs);
    }

    /* Four buttons need a second line, so the three quiet ones go there together. */
    .crowded {
      flex-basis: 45%;
    }
  }
</style>
