import { isInPlay } from '../../../core/cast.ts';
import type { LedgerKind } from '../../../core/ledger.ts';
import { characterIn } from '../calls/call.ts';
import { CHOICE_NAMES, type Choice } from '../choices.ts';
import type { TicGame } from '../scope.ts';
import { needsHealing } from '../sheets/recovery.ts';
import type { RecentRoll } from './state.ts';

export type Consequence =
  | { kind: 'story'; text: string; ledger: LedgerKind | null; strands?: true }
  | { kind: 'injury'; character: string; choice: Choice }
  | { kind: 'healing'; choice: Choice };

/** Something that the GM may make of a roll with one click, or ignore. */
export interface Suggestion {
  key: string;
  label: string;
  consequence: Consequence;
}

/** A label, what it says of the character, and where in the ledger it stands. */
type Twist = [label: string, says: string, ledger: LedgerKind | null];

const COSTS: Record<Choice, Twist> = {
  violence: ['A witness', 'was seen doing it', 'witness'],
  words: ['A promise to keep', 'has a promise to keep', 'promise'],
  patience: ['Events advance', 'waited, and events moved on', 'threat'],
  chaos: ['Collateral damage', 'caused collateral damage', 'note'],
  absence: ['Something left behind', 'left something or someone behind', 'left-behind'],
};

const BETRAYALS: Record<Choice, Twist> = {
  violence: ['It hits an ally', 'hit an ally', null],
  words: ['A lie that binds', 'is bound by a lie', 'promise'],
  patience: ['Frozen', 'freezes', null],
  chaos: ['It backfires', 'is caught in their own chaos', null],
  absence: ['Stranded', 'is stranded', null],
};

const EXTRA: Twist = ['A little extra', 'gets a little extra', null];

function twist(key: string, roll: RecentRoll, [label, says, ledger]: Twist): Suggestion {
  const consequence = { kind: 'story', text: `${roll.owner.name} ${says}.`, ledger } as const;
  const strands = key === 'betrayal' && roll.choice === 'absence';
  return { key, label, consequence: strands ? { ...consequence, strands } : consequence };
}

function stepDown({ owner, choice }: RecentRoll): Suggestion {
  const consequence = { kind: 'injury', character: owner.id, choice } as const;
  return { key: 'injury', label: `Step ${CHOICE_NAMES[choice]} down`, consequence };
}

function fumbleSuggestions(game: TicGame, roll: RecentRoll): Suggestion[] {
  if (roll.fumble) {
    const consequence = { kind: 'story', text: roll.fumble, ledger: 'note' } as const;
    return [{ key: 'betrayal', label: 'The announced fumble', consequence }];
  }
  const party = [roll.who, ...roll.helpers].map(({ id }) => characterIn(game, id));
  const allies = party.filter((ally) => ally.id !== roll.owner.id && isInPlay(ally));
  const hits = (roll.choice === 'violence' ? allies : []).map(({ id, name }) => ({
    key: `ally-${id}`,
    label: `It injures ${name}`,
    consequence: { kind: 'injury', character: id, choice: roll.choice } as const,
  }));
  return [twist('betrayal', roll, BETRAYALS[roll.choice]), ...hits];
}

function healingSuggestions(game: TicGame, roll: RecentRoll, choice: Choice): Suggestion[] {
  const die = characterIn(game, roll.who.id).sheet.dice[choice];
  if (roll.outcome !== 'extra' || !needsHealing(die)) return [];
  return [{ key: 'extra', label: 'Heal a second step', consequence: { kind: 'healing', choice } }];
}

function allSuggestions(game: TicGame, roll: RecentRoll): Suggestion[] {
  if (roll.heals) return healingSuggestions(game, roll, roll.heals);
  switch (roll.outcome) {
    case 'extra':
      return [twist('extra', roll, EXTRA)];
    case 'clean':
      return [];
    case 'cost': {
      const cost = twist('cost', roll, COSTS[roll.choice]);
      return roll.defeat || roll.choice === 'violence' ? [cost, stepDown(roll)] : [cost];
    }
    case 'failure':
      return [stepDown(roll)];
    case 'fumble':
      return [...fumbleSuggestions(game, roll), stepDown(roll)];
  }
}

export function suggestionsFor(game: TicGame, roll: RecentRoll): Suggestion[] {
  return allSuggestions(game, roll).filter(({ key }) => !roll.taken.includes(key));
}
