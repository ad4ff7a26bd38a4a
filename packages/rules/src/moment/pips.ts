// How a pip scene stands, read from the room as it is now or from the entries that led there.
import { mentionOf, type Mention } from '../core/cast.ts';
import { byId } from '../core/lists.ts';
import type { Pips } from '../games/pips/dice.ts';
import type { ThreatMention } from '../games/pips/entries.ts';
import { mentionThreat } from '../games/pips/mentions.ts';
import { currentDangerLevel } from '../games/pips/pivotal.ts';
import type { DangerLevel, PipPhase, ThreatMark } from '../games/pips/terms.ts';
import { pipPhaseOf } from '../games/pips/turns.ts';
import type { FeedEntry } from '../table/feed.ts';
import type { RoomView } from '../table/view.ts';

export interface PipsShown {
  phase: PipPhase;
  /** Null until the first round. */
  round: number | null;
  /** The level in force. */
  dangerLevel: DangerLevel;
  /** It differs once the GM has changed the level during a round. */
  nextDangerLevel: DangerLevel;
  threats: (ThreatMention & { id: string; mark: ThreatMark | null })[];
  /** Those who have deducted or bargained, with the dice that they have left. */
  hands: { who: Mention; pips: Pips }[];
}

export function pipsNow(view: RoomView): PipsShown | null {
  const { game } = view;
  const { scene } = game.pips;
  if (!scene) return null;
  return {
    phase: pipPhaseOf(view) ?? scene.phase,
    round: scene.round?.number ?? null,
    dangerLevel: currentDangerLevel(game) ?? scene.dangerLevel,
    nextDangerLevel: scene.dangerLevel,
    threats: (scene.round?.threats ?? []).map((threat) => ({
      ...mentionThreat(game, threat),
      id: threat.id,
      mark: threat.mark,
    })),
    hands: scene.hands.flatMap(({ character, pips }) => {
      const holder = byId(game.characters, character);
      return holder && pips ? [{ who: mentionOf(holder), pips }] : [];
    }),
  };
}

/** What an entry changes, apart from someone's pips. */
function changeBy({ id, body }: FeedEntry, { threats, hands }: PipsShown): Partial<PipsShown> {
  switch (body.kind) {
    case 'pips.roll-called':
      return { phase: 'rolling' };
    case 'pips.invited-again':
      return { hands: hands.filter(({ pips }) => pips.length > 0) };
    case 'pips.round':
      return { phase: 'dangers', round: body.round, dangerLevel: body.dangerLevel, threats: [] };
    case 'pips.threatened':
      return { threats: [...threats, { ...body.threat, id, mark: null }] };
    // Release 1 could change the phase without saying so, and then a turn or a mark shows it.
    case 'pips.players-act':
    case 'pips.acted':
    case 'pips.passed':
      return { phase: 'players' };
    case 'pips.judgement':
    case 'pips.action-marked':
      return { phase: 'judgement' };
    case 'pips.threat-marked': {
      const marked = threats.map((threat) =>
        threat.danger === body.threat.danger ? { ...threat, mark: body.mark } : threat,
      );
      return { phase: 'judgement', threats: marked };
    }
    case 'pips.level-set': {
      const next = { nextDangerLevel: body.dangerLevel };
      return body.fromNextRound ? next : { ...next, dangerLevel: body.dangerLevel };
    }
    default:
      return {};
  }
}

export function pipsAfter(before: PipsShown | null, entry: FeedEntry): PipsShown | null {
  const { body } = entry;
  if (body.kind === 'pips.opened') {
    const levels = { dangerLevel: body.dangerLevel, nextDangerLevel: body.dangerLevel };
    return { phase: 'questions', round: null, ...levels, threats: [], hands: [] };
  }
  if (!before || body.kind === 'scene.ended') return null;

  const after = { ...before, ...changeBy(entry, before) };
  if (!('pips' in body)) return after;
  const hands = new Map(before.hands.map((hand) => [hand.who.id, hand]));
  hands.set(body.who.id, { who: mentionOf(body.who), pips: body.pips });
  return { ...after, hands: [...hands.values()] };
}
