import {
  awaitedResister,
  byId,
  isClaimed,
  isInPlay,
  isRolled,
  presentNpcs,
  stakesDiceOf,
  standingStakes,
  type Call,
  type CallKind,
  type Choice,
  type Command,
  type StakesDice,
} from '@open-stakes/rules';
import type { Room } from '../../../room/room.svelte.ts';

export type Terms = Pick<Call, 'reason' | 'fumble' | 'lethal' | 'chaosStands'> & {
  closed: Choice[];
};

function noTerms(): Terms {
  return { closed: [], reason: '', fumble: '', lethal: false, chaosStands: false };
}

/** The call that the GM is about to make. Its dice are the scene's standing Stakes. */
export class CallDraft {
  readonly #room: Room;
  kind = $state<CallKind>('one');
  terms = $state(noTerms());
  #named = $state.raw<string[]>([]);
  /** Dice that were picked, and that the room has not yet confirmed. */
  #picked = $state.raw<StakesDice | null>(null);

  constructor(room: Room) {
    this.#room = room;
  }

  readonly #game = $derived.by(() => this.#room.game);
  readonly #lastOpponent = $derived(this.#game.tic.opponent);
  #opponent = $derived(this.#lastOpponent);

  readonly cast = $derived(this.#game.characters.filter(isInPlay));
  readonly played = $derived.by(() => this.cast.filter((each) => isClaimed(this.#room.view, each)));
  readonly npcs = $derived(presentNpcs(this.#game.tic));
  readonly characters = $derived(this.#named.filter((id) => byId(this.cast, id)));
  readonly opponent = $derived(byId([...this.npcs, ...this.cast], this.#opponent)?.id ?? null);
  readonly dice: StakesDice = $derived(
    this.#picked ?? {
      stakes: standingStakes(this.#game),
      choiceStakes: this.#game.tic.choiceStakes,
    },
  );

  readonly #newCall: Command = $derived({
    type: 'tic.call',
    kind: this.kind,
    characters: this.characters,
    opponent: this.opponent,
    ...this.dice,
    ...$state.snapshot(this.terms),
  });

  /** The open call that the dice go to: one that awaits its Stakes, or one to the same people. */
  readonly target = $derived.by(() => {
    const calls = this.#game.tic.calls.filter(
      (call) => !call.healing && !awaitedResister(this.#game, call),
    );
    const unrolled = calls.find((call) => !isRolled(call) && call.attempts.length > 0);
    return unrolled ?? calls.find((call) => this.#isToSamePeople(call));
  });

  readonly command: Command = $derived(
    this.target ? { type: 'tic.rollStakes', call: this.target.id, ...this.dice } : this.#newCall,
  );

  callOn(kind: CallKind, characters: string[]): void {
    this.kind = kind;
    this.#named = characters;
  }

  async pickDice(change: Partial<StakesDice>): Promise<void> {
    const dice = { ...this.dice, ...change };
    this.#picked = dice;
    await this.#room.send({ type: 'tic.setStakes', ...dice });
    if (this.#picked === dice) this.#picked = null;
  }

  /** An NPC brings their own dice, and takes them away again. */
  oppose(opponent: string | null): void {
    const before = byId(this.npcs, this.opponent);
    const npc = byId(this.npcs, opponent);
    this.#opponent = opponent;
    if (npc) void this.pickDice(stakesDiceOf(npc));
    else if (before) void this.pickDice({ choiceStakes: {} });
  }

  async send(): Promise<void> {
    const { command } = this;
    const answer = await this.#room.send(command);
    if (answer.status !== 'done' || command.type !== 'tic.call') return;
    this.terms = noTerms();
    this.#opponent = this.#lastOpponent;
  }

  #isToSamePeople(call: Call): boolean {
    if (this.characters.length > 0)
      return this.characters.some((id) => call.characters.includes(id));
    return this.kind === 'one' ? call.characters.length === 0 : call.kind === this.kind;
  }
}
