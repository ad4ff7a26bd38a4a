// How each card on the board stands, in a few words and a colour.
import {
  byId,
  listOf,
  type ActionMark,
  type PipPlayerShown,
  type PipsShown,
  type PipTurnShown,
  type ThreatMark,
  type ThreatShown,
} from '@open-stakes/rules';
import { priceToWeigh } from '../price.ts';

export interface Standing {
  text: string;
  /** What the links or the words show, spelt out for a screen reader. */
  more?: string;
  /** It says how the news is for the players. */
  color?: string;
}

export const VERDICTS: Record<ActionMark | ThreatMark, Standing> = {
  full: { text: 'Full', color: 'var(--good)' },
  partial: { text: 'Partial', color: 'var(--caution)' },
  fails: { text: 'Fails', color: 'var(--bad)' },
  lands: { text: 'Lands', color: 'var(--bad)' },
  blunted: { text: 'Blunted', color: 'var(--caution)' },
  stopped: { text: 'Stopped', color: 'var(--good)' },
};

const TURN_WORDS = { act: 'Acts', assist: 'Assists', pass: 'Passes', skip: 'Skipped' };

/** Where the middle of a card is, in percent of its rank's width. */
export function middleOf(index: number, rank: readonly unknown[]): number {
  return (100 * (index + 0.5)) / rank.length;
}

/** The threats in the order of their targets, so that no two arrows cross. */
export function overTheirTargets({ threats, players }: PipsShown): ThreatShown[] {
  const placeOf = ({ target }: ThreatShown) =>
    target ? players.findIndex(({ who }) => who.id === target.id) : players.length;
  return threats.toSorted((one, other) => placeOf(one) - placeOf(other));
}

export function isOut({ tags, sitsOut }: PipPlayerShown): boolean {
  return sitsOut || tags.length > 0;
}

function defendersOf({ players }: PipsShown, threat: ThreatShown): string[] {
  return players.filter(({ turn }) => turn?.counters === threat.id).map(({ who }) => who.name);
}

export type ThreatState = 'looming' | 'countered' | 'defeated' | ThreatMark;

export function stateOf(pips: PipsShown, threat: ThreatShown): ThreatState {
  if (threat.mark === 'lands') return 'lands';
  if (byId(pips.dangers, threat.source)?.defeated) return 'defeated';
  return threat.mark ?? (defendersOf(pips, threat).length > 0 ? 'countered' : 'looming');
}

export function threatStanding(pips: PipsShown, threat: ThreatShown): Standing | null {
  const state = stateOf(pips, threat);
  switch (state) {
    case 'looming':
      return pips.phase === 'judgement' ? { text: 'Likely to land', color: 'var(--bad)' } : null;
    case 'countered': {
      const more = ` by ${listOf(defendersOf(pips, threat))}`;
      return { text: 'Countered', more, color: 'var(--good)' };
    }
    case 'defeated':
      return { text: 'Defeated', color: 'var(--good)' };
    default:
      return VERDICTS[state];
  }
}

function turnStanding({ threats }: PipsShown, turn: PipTurnShown): Standing {
  if (turn.mark) return VERDICTS[turn.mark];
  const threat = byId(threats, turn.counters);
  if (!threat) return { text: TURN_WORDS[turn.kind] };
  return { text: 'Counters', more: ` ${threat.danger}`, color: 'var(--good)' };
}

function choiceStanding({ offer, declined }: PipPlayerShown): Standing {
  if (!offer) return { text: declined ? 'Declined' : 'Choosing' };
  const text = offer.by === 'gm' ? 'GM offers' : 'Offers';
  return { text, more: ' a bargain', color: 'var(--caution)' };
}

/** What a character has said or offered, or what came of it. */
export function wordsOf({ turn, offer }: PipPlayerShown): string {
  if (turn) return [turn.text, turn.result].filter(Boolean).join(' — ');
  return offer ? priceToWeigh(offer.price) : '';
}

/** Null while a character only waits. */
export function playerStanding(pips: PipsShown, player: PipPlayerShown): Standing | null {
  const { tags, turn } = player;
  if (tags.length > 0) return { text: tags.join(', '), color: 'var(--bad)' };
  if (player.sitsOut) return { text: 'Sitting out' };
  if (turn) return turnStanding(pips, turn);
  if (pips.phase === 'questions' || player.tumbling) return null;
  if (!player.pips) return player.roll ? choiceStanding(player) : { text: 'Yet to roll' };
  if (player.pips.length === 0) return { text: 'Spent' };
  return player.entersLater ? { text: 'Enters next round' } : null;
}
