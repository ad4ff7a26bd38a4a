import {
  byId,
  callToAnswer,
  isInPlay,
  stakesAgainst,
  standingStakes,
  type CallTerms,
  type CommandOfType,
  type Proposal,
  type StakesDice,
} from '@open-stakes/rules';
import { differences } from '../../../room/draft.svelte.ts';
import type { Room } from '../../../room/room.svelte.ts';
import type { CallForm } from './form.ts';

function noDetails() {
  return { opponent: null, closed: [], reason: '', fumble: '', lethal: false, chaosStands: false };
}

/** The call that the GM is about to make. The room keeps its dice and any NPC that it is against. */
export class NextCall implements CallForm {
  readonly #room: Room;
  #typed = $state.raw<CallTerms>({ kind: 'one', characters: [], ...noDetails() });
  // The dice and the opponent that have been sent, and that the room has not yet confirmed.
  #picked = $state.raw<StakesDice | null>(null);
  #faced = $state.raw<{ opponent: string | null } | null>(null);
  /** The proposals that the GM has turned away from, by picking whom to call. */
  #passedOver = $state.raw<string[]>([]);

  constructor(room: Room) {
    this.#room = room;
  }

  readonly #game = $derived.by(() => this.#room.game);

  /** The proposals that no open call has taken up. */
  readonly waiting = $derived(
    this.#game.tic.proposals.filter(({ character }) => !callToAnswer(this.#game, character)),
  );

  /** A new proposal turns the panel to all who have declared. */
  readonly #proposers = $derived.by(() => {
    if (this.waiting.every(({ id }) => this.#passedOver.includes(id))) return null;
    const characters = this.waiting.map(({ character }) => character);
    return { kind: characters.length > 1 ? 'each' : 'one', characters } as const;
  });

  readonly terms: CallTerms = $derived.by(() => {
    const cast = this.#game.characters.filter(isInPlay);
    const rival = byId(cast, this.#typed.opponent)?.id ?? null;
    return {
      ...this.#typed,
      characters: this.#typed.characters.filter((id) => byId(cast, id)),
      ...this.#proposers,
      opponent: this.#faced ? this.#faced.opponent : (this.#game.tic.opponent ?? rival),
    };
  });

  readonly dice: StakesDice = $derived.by(() => {
    const { tic } = this.#game;
    if (this.#picked) return this.#picked;
    if (this.#faced) return stakesAgainst(tic, this.#faced.opponent);
    return { stakes: standingStakes(this.#game), choiceStakes: tic.choiceStakes };
  });

  /** The ids of the proposals that this call answers. */
  readonly proposals = $derived(
    this.waiting
      .filter(({ character }) => this.terms.characters.includes(character))
      .map(({ id }) => id),
  );

  readonly command = $derived({
    type: 'tic.call',
    ...this.terms,
    ...this.dice,
    proposals: this.proposals,
  } as const);

  /** The same call, to one player alone. */
  commandFor({ id }: Proposal): CommandOfType<'tic.call'> {
    return { ...this.command, kind: 'one', characters: [], proposals: [id] };
  }

  change(terms: Partial<CallTerms>): void {
    if (terms.kind ?? terms.characters) {
      this.#typed = { ...this.#typed, ...this.#proposers };
      this.#passedOver = this.waiting.map(({ id }) => id);
    }
    this.#typed = { ...this.#typed, ...terms };
    if (terms.opponent !== undefined) void this.#face(terms.opponent);
  }

  async pickDice(change: Partial<StakesDice>): Promise<void> {
    const dice = { ...this.dice, ...change };
    this.#picked = dice;
    await this.#room.send({ type: 'tic.setStakes', ...dice });
    if (this.#picked === dice) this.#picked = null;
  }

  async send(command: CommandOfType<'tic.call'> = this.command): Promise<void> {
    const sent = this.#typed;
    const answer = await this.#room.send(command);
    if (answer.status !== 'done') return;
    // What the GM has changed meanwhile is for the call after this one.
    this.#typed = { ...sent, ...noDetails(), ...differences(this.#typed, sent) };
  }

  async #face(opponent: string | null): Promise<void> {
    const faced = { opponent };
    this.#faced = faced;
    this.#picked = null;
    await this.#room.send({ type: 'tic.setStakes', opponent });
    if (this.#faced === faced) this.#faced = null;
  }
}
