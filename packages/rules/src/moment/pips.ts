// The board of a pip scene, read from the room as it is now.
import { mentionOf, type CastMember, type Mention, type Tag } from '../core/cast.ts';
import { byId } from '../core/lists.ts';
import type { RolledDie } from '../dice/sizes.ts';
import { pipRollOf, type PipRoll, type Pips } from '../games/pips/dice.ts';
import { inTurnOrder, pipHandOf, sitsOut } from '../games/pips/hands.ts';
import { mentionThreat } from '../games/pips/mentions.ts';
import { currentDangerLevel } from '../games/pips/pivotal.ts';
import type { BargainOffer, Danger, PipThreat, PipTurn } from '../games/pips/state.ts';
import type { DangerLevel, PipPhase } from '../games/pips/terms.ts';
import { entersLater, pipPhaseOf, pipTurnOf } from '../games/pips/turns.ts';
import type { FeedEntry } from '../table/feed.ts';
import { purposeOf } from '../table/purpose.ts';
import type { RoomView } from '../table/view.ts';

export interface ThreatShown extends Pick<PipThreat, 'id' | 'text' | 'mark'> {
  /** The name of the danger that acts, and its id. */
  danger: string;
  source: string;
  target: Mention | null;
}

/** `counters` is the id of a threat. */
export interface PipTurnShown extends Pick<PipTurn, 'id' | 'kind' | 'text' | 'counters' | 'mark'> {
  result: string;
}

export interface PipPlayerShown {
  who: Mention;
  tags: Tag[];
  sitsOut: boolean;
  roll: PipRoll | null;
  tumbling: boolean;
  offer: Omit<BargainOffer, 'id'> | null;
  declined: boolean;
  /** Null until they have deducted or bargained. */
  pips: Pips | null;
  /** They have pips, and no place in this round. */
  entersLater: boolean;
  turn: PipTurnShown | null;
}

export interface PipsShown {
  phase: PipPhase;
  /** Null until the first round. */
  round: number | null;
  /** The level in force. */
  dangerLevel: DangerLevel;
  /** It differs once the GM has changed the level during a round. */
  nextDangerLevel: DangerLevel;
  timeframe: string;
  /** Everyone started at 0, and was asked once more for a bargain. */
  invitedAgain: boolean;
  /** The dangers that are not hidden. */
  dangers: Danger[];
  threats: ThreatShown[];
  /** In turn order. */
  players: PipPlayerShown[];
  /** The id of the character whose action or price was told last. */
  lastToSpeak: string | null;
  /** A coin stays on the stage until the scene moves on. */
  coin: { id: string; dice: RolledDie[]; tumbling: boolean } | null;
}

function turnShown({ id, kind, text, counters, mark }: PipTurn, entries: readonly FeedEntry[]) {
  const entry = byId(entries, id);
  const { intent, result } = (entry && purposeOf(entry.body)) ?? { intent: text, result: '' };
  return { id, kind, text: intent, result, counters, mark };
}

function playerShown(
  { game }: RoomView,
  character: CastMember,
  entries: readonly FeedEntry[],
): PipPlayerShown {
  const hand = pipHandOf(game, character.id);
  const turn = pipTurnOf(game, character.id);
  return {
    who: mentionOf(character),
    tags: character.tags,
    sitsOut: sitsOut(game, character.id),
    roll: hand?.roll ?? null,
    tumbling: false,
    offer: hand?.offer ? { by: hand.offer.by, price: hand.offer.price } : null,
    declined: hand?.declined ?? false,
    pips: hand?.pips ?? null,
    entersLater: Boolean(hand?.pips) && entersLater(game, character.id),
    turn: turn ? turnShown(turn, entries) : null,
  };
}

export function coinIn({ id, body }: FeedEntry, tumbling = false): PipsShown['coin'] {
  return body.kind === 'pips.coin' ? { id, dice: body.dice, tumbling } : null;
}

export function speakerIn({ body, mark }: FeedEntry): string | null {
  const speaks = body.kind === 'pips.offered' || body.kind === 'pips.acted';
  return speaks && mark !== 'undone' ? body.who.id : null;
}

export function pipsNow(view: RoomView, entries: readonly FeedEntry[]): PipsShown | null {
  const { game } = view;
  const { scene } = game.pips;
  if (!scene) return null;
  const latest = entries.findLast(
    ({ body, mark }) => mark !== 'undone' && body.kind.startsWith('pips.'),
  );
  const spoken = entries.findLast((entry) => entry.scene === scene.id && speakerIn(entry));
  return {
    phase: pipPhaseOf(view) ?? scene.phase,
    round: scene.round?.number ?? null,
    dangerLevel: currentDangerLevel(game) ?? scene.dangerLevel,
    nextDangerLevel: scene.dangerLevel,
    timeframe: scene.timeframe,
    invitedAgain: scene.invitedAgain,
    dangers: scene.dangers,
    threats: (scene.round?.threats ?? []).map((threat) => ({
      ...mentionThreat(game, threat),
      source: threat.danger,
      id: threat.id,
      text: threat.text,
      mark: threat.mark,
    })),
    players: inTurnOrder(view).map((character) => playerShown(view, character, entries)),
    lastToSpeak: spoken ? speakerIn(spoken) : null,
    coin: latest ? coinIn(latest) : null,
  };
}

/** Adds a throw that is still tumbling, of pip dice or of a coin. */
export function withDiceInTheAir(board: PipsShown, entry: FeedEntry): PipsShown {
  const { body } = entry;
  if (body.kind !== 'pips.rolled') return { ...board, coin: coinIn(entry, true) ?? board.coin };
  const thrown = { roll: pipRollOf(body.dice), tumbling: true };
  const players = board.players.map((player) =>
    player.who.id === body.who.id ? { ...player, ...thrown } : player,
  );
  return { ...board, players };
}
