import {
  asksToResist,
  awaitedResister,
  byId,
  CHOICE_NAMES,
  CHOICES,
  isRolled,
  listOf,
  needsNewStakes,
  stakesAgainst,
  type Call,
  type CallTerms,
  type Command,
  type Game,
  type StakesDice,
} from '@open-stakes/rules';
import type { CallForm } from './form.ts';

/** What the GM has changed about an open call, and not yet sent. */
export interface Unsent {
  terms: Partial<CallTerms>;
  /** Set only when they were picked by hand. */
  dice: StakesDice | null;
}

type Table = Pick<Game, 'tic' | 'characters' | 'ledger' | 'session' | 'scene'>;

export const KIND_NAMES = { one: 'Anyone', each: 'Each rolls', all: 'All declare' };

function tellDice({ stakes, choiceStakes }: StakesDice): string {
  const own = CHOICES.filter((choice) => (choiceStakes[choice] ?? stakes) !== stakes);
  const sizes = own.map((choice) => `${CHOICE_NAMES[choice]} d${choiceStakes[choice]}`);
  return [`d${stakes}`, ...sizes].join(', ');
}

/** Each part of a call in a few words. Two calls differ wherever these do. */
function tellParts({ tic, characters }: Table, call: CallTerms & StakesDice): string[] {
  const nameOf = (id: string | null) => byId([...tic.npcs, ...characters], id)?.name;
  const called = listOf(call.characters.map((id) => nameOf(id) ?? '').toSorted());
  const closed = CHOICES.filter((choice) => call.closed.includes(choice));
  return [
    call.kind === 'one' ? `for ${called || 'anyone'}` : `${KIND_NAMES[call.kind]} ${called}`.trim(),
    call.opponent ? `against ${nameOf(call.opponent) ?? 'someone who is gone'}` : 'no opponent',
    tellDice(call),
    `${listOf(closed.map((choice) => CHOICE_NAMES[choice])) || 'no Choice'} closed`,
    call.reason ? `“${call.reason}”` : 'no reason',
    call.fumble ? `on a fumble, “${call.fumble}”` : 'no special fumble',
    call.lethal ? 'lethal' : 'not lethal',
    call.chaosStands ? 'Chaos stands' : 'Chaos waits for a ruling',
  ];
}

/** An open call as the desk shows it: what the call has, with the GM's unsent changes over it. */
export class CallChange implements CallForm {
  readonly call: Call;
  readonly terms: CallTerms;
  readonly dice: StakesDice;
  /** What differs from the call, in words. */
  readonly differences: string[];
  readonly #game: Table;
  readonly #unsent: Unsent;
  readonly #keep: (unsent: Unsent) => void;

  constructor(game: Table, call: Call, unsent: Unsent, keep: (unsent: Unsent) => void) {
    this.call = call;
    this.#game = game;
    this.#unsent = unsent;
    this.#keep = keep;

    const { kind, characters, opponent, closed, reason, fumble, lethal, chaosStands } = call;
    const terms = { kind, characters, opponent, closed, reason, fumble, lethal, chaosStands };
    this.terms = { ...terms, ...unsent.terms };
    const bringsDice = this.terms.opponent !== opponent && !this.#asksToResist;
    const { stakes, choiceStakes } =
      unsent.dice ?? (bringsDice ? stakesAgainst(game.tic, this.terms.opponent) : call);
    this.dice = { stakes, choiceStakes };

    const held = tellParts(game, call);
    const shown = tellParts(game, { ...this.terms, ...this.dice });
    this.differences = shown.filter((part, place) => part !== held[place]);
  }

  get #asksToResist(): boolean {
    return asksToResist(this.#game, this.call, this.terms.opponent);
  }

  /** Changes the call without rolling. */
  get amendment(): Command {
    const { closed, reason, fumble, lethal, chaosStands } = this.terms;
    const announced = { closed, reason, fumble, lethal, chaosStands };
    const { terms, dice } = this.#unsent;
    return { type: 'tic.amend', call: this.call.id, ...announced, ...terms, ...dice };
  }

  get roll(): Command {
    return { type: 'tic.rollStakes', call: this.call.id, ...this.#unsent.terms, ...this.dice };
  }

  get needsNewStakes(): boolean {
    const wanted = { ...this.terms, ...this.dice };
    return isRolled(this.call) && !this.#asksToResist && needsNewStakes(this.call, wanted);
  }

  /** Another player's die is to be the Stakes, so nothing is asked of the GM. */
  get awaitsResistance(): boolean {
    return this.differences.length === 0 && awaitedResister(this.#game, this.call) !== undefined;
  }

  /** The one act that makes the call what the desk shows. */
  get next(): { label: string; command: Command } {
    if (this.#asksToResist) return { label: 'Ask them to resist', command: this.amendment };
    if (this.awaitsResistance) return { label: 'Roll Stakes instead', command: this.roll };
    const rolled = isRolled(this.call);
    const mustRoll = rolled ? this.needsNewStakes : this.call.attempts.length > 0;
    if (mustRoll || this.differences.length === 0) {
      return { label: rolled ? 'Roll Stakes anew' : 'Roll Stakes', command: this.roll };
    }
    return { label: 'Send the change', command: this.amendment };
  }

  change(terms: Partial<CallTerms>): void {
    // Another opponent brings their own dice.
    const dice = terms.opponent === undefined ? this.#unsent.dice : null;
    this.#keep({ terms: { ...this.#unsent.terms, ...terms }, dice });
  }

  pickDice(dice: Partial<StakesDice>): void {
    const picked = { ...this.dice, ...dice };
    const isAsItWas =
      this.terms.opponent === this.call.opponent && tellDice(picked) === tellDice(this.call);
    this.#keep({ ...this.#unsent, dice: isAsItWas ? null : picked });
  }

  discard(): void {
    this.#keep({ terms: {}, dice: null });
  }
}
