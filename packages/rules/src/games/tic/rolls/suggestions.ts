import { isInPlay } from '../../../core/cast.ts';
import type { Fact, Written } from '../../../core/facts.ts';
import type { LedgerKind } from '../../../core/ledger.ts';
import { characterIn } from '../calls/call.ts';
import { CHOICE_NAMES, type Choice } from '../choices.ts';
import { ticFacts, TWISTS, type Twist } from '../facts.ts';
import type { TicGame } from '../scope.ts';
import { needsHealing } from '../sheets/recovery.ts';
import type { RecentRoll } from './state.ts';

export type Consequence =
  | { kind: 'story'; written: Written; ledger: LedgerKind | null; strands?: true }
  | { kind: 'injury'; character: string; choice: Choice }
  | { kind: 'healing'; choice: Choice };

/** Something that the GM may make of a roll with one click, or ignore. */
export interface Suggestion {
  key: string;
  label: string;
  undoLabel: Fact;
  consequence: Consequence;
}

/** A twist, and where in the ledger it stands. */
type LedgeredTwist = [twist: Twist, ledger: LedgerKind | null];

const COSTS: Record<Choice, LedgeredTwist> = {
  violence: ['witness', 'witness'],
  words: ['promise', 'promise'],
  patience: ['delay', 'threat'],
  chaos: ['damage', 'note'],
  absence: ['left-behind', 'left-behind'],
};

const BETRAYALS: Record<Choice, LedgeredTwist> = {
  violence: ['hit-ally', null],
  words: ['lie', 'promise'],
  patience: ['frozen', null],
  chaos: ['backfire', null],
  absence: ['stranded', null],
};

function suggestTwist(
  key: string,
  { who, owner }: RecentRoll,
  [twist, ledger]: LedgeredTwist,
): Suggestion {
  const written = ticFacts.written('twist', { name: owner.name, says: twist });
  const consequence = { kind: 'story', written, ledger } as const;
  return {
    key,
    label: TWISTS[twist].label,
    undoLabel: ticFacts.of('took-twist', { twist, name: who.name }),
    consequence: twist === 'stranded' ? { ...consequence, strands: true } : consequence,
  };
}

function stepDown({ who, owner, choice }: RecentRoll): Suggestion {
  return {
    key: 'injury',
    label: `Step ${owner.id === who.id ? '' : `${owner.name}'s `}${CHOICE_NAMES[choice]} down`,
    undoLabel: ticFacts.of('took-step-down', { choice, name: who.name }),
    consequence: { kind: 'injury', character: owner.id, choice },
  };
}

function fumbleSuggestions(game: TicGame, roll: RecentRoll): Suggestion[] {
  if (roll.fumble) {
    const consequence = { kind: 'story', written: { text: roll.fumble }, ledger: 'note' } as const;
    const undoLabel = ticFacts.of('took-fumble', { name: roll.who.name });
    return [{ key: 'betrayal', label: 'The announced fumble', undoLabel, consequence }];
  }
  const party = [roll.who, ...roll.helpers].map(({ id }) => characterIn(game, id));
  const allies = party.filter((ally) => ally.id !== roll.owner.id && isInPlay(ally));
  const hits = (roll.choice === 'violence' ? allies : []).map(({ id, name }) => ({
    key: `ally-${id}`,
    label: `It injures ${name}`,
    undoLabel: ticFacts.of('took-ally-injury', { ally: name, name: roll.who.name }),
    consequence: { kind: 'injury', character: id, choice: roll.choice } as const,
  }));
  return [suggestTwist('betrayal', roll, BETRAYALS[roll.choice]), ...hits];
}

function healingSuggestions(game: TicGame, roll: RecentRoll, choice: Choice): Suggestion[] {
  const die = characterIn(game, roll.who.id).sheet.dice[choice];
  if (roll.outcome !== 'extra' || !needsHealing(die)) return [];
  const undoLabel = ticFacts.of('took-healing', { name: roll.who.name });
  const consequence = { kind: 'healing', choice } as const;
  return [{ key: 'extra', label: 'Heal a second step', undoLabel, consequence }];
}

function allSuggestions(game: TicGame, roll: RecentRoll): Suggestion[] {
  if (roll.heals) return healingSuggestions(game, roll, roll.heals);
  switch (roll.outcome) {
    case 'extra':
      return [suggestTwist('extra', roll, ['extra', null])];
    case 'clean':
      return [];
    case 'cost': {
      const cost = suggestTwist('cost', roll, COSTS[roll.choice]);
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
