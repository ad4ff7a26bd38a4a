// The board of a pip scene, built up from the entries that led there, as a replay needs it.
import { mentionOf, TAGS, type Mention, type Tag } from '../core/cast.ts';
import { byId } from '../core/lists.ts';
import { pipRollOf } from '../games/pips/dice.ts';
import type { ThreatMention } from '../games/pips/entries/parts.ts';
import type { Danger } from '../games/pips/state.ts';
import { tagOfDefeat } from '../games/tic/defeats.ts';
import type { EntryBody, FeedEntry } from '../table/feed.ts';
import {
  coinIn,
  speakerIn,
  type PipPlayerShown,
  type PipsShown,
  type ThreatShown,
} from './pips.ts';

const UNSETTLED = { offer: null, declined: false };

function newcomer(who: Mention, tags: Tag[] = []): PipPlayerShown {
  const empty = { roll: null, tumbling: false, pips: null, entersLater: false, turn: null };
  return { who: mentionOf(who), tags, sitsOut: false, ...UNSETTLED, ...empty };
}

function withTag(tags: readonly Tag[], changed: Tag | null, on: boolean): Tag[] {
  return TAGS.filter((tag) => (tag === changed ? on : tags.includes(tag)));
}

/** Release 1 told of a danger by its name alone, which then serves as its id. */
function named(name: string): Danger {
  return { id: name, name, defeated: false };
}

function dangerAmong(dangers: readonly Danger[], name: string, id = name): Danger | undefined {
  return byId(dangers, id) ?? byId(dangers, name);
}

function withDanger(dangers: readonly Danger[], card: Danger): Danger[] {
  const known = dangerAmong(dangers, card.name, card.id);
  return known
    ? dangers.with(dangers.indexOf(known), { ...card, id: known.id })
    : [...dangers, card];
}

function threatOf(board: PipsShown, mention: ThreatMention): ThreatShown | undefined {
  const danger = dangerAmong(board.dangers, mention.danger, mention.source);
  return board.threats.find(({ source }) => source === danger?.id);
}

function opened(body: Extract<EntryBody, { kind: 'pips.opened' }>): PipsShown {
  const { dangerLevel, timeframe, troupe = [] } = body;
  return {
    phase: 'questions',
    round: null,
    dangerLevel,
    nextDangerLevel: dangerLevel,
    timeframe,
    invitedAgain: false,
    dangers: body.cards ?? [...new Set(body.dangers)].map(named),
    threats: [],
    players: troupe.map(({ who, tags }) => newcomer(who, tags)),
    lastToSpeak: null,
    coin: null,
  };
}

/** What an entry changes, apart from the one character whom it is about. */
function changeBy({ id, body }: FeedEntry, board: PipsShown): Partial<PipsShown> {
  const { threats, players } = board;
  switch (body.kind) {
    case 'pips.roll-called':
      return { phase: 'rolling' };
    case 'pips.invited-again':
      return {
        invitedAgain: true,
        players: players.map((each) => (each.pips?.length === 0 ? { ...each, pips: null } : each)),
      };
    case 'pips.round': {
      const ready = players.map((player) => ({ ...player, turn: null, entersLater: false }));
      const { round, dangerLevel } = body;
      return { phase: 'dangers', round, dangerLevel, threats: [], players: ready };
    }
    case 'pips.threatened': {
      const { danger, source, target } = body.threat;
      const card = body.card ?? dangerAmong(board.dangers, danger, source) ?? named(danger);
      const threat = { id, danger, source: card.id, target, text: body.text, mark: null };
      return { dangers: withDanger(board.dangers, card), threats: [...threats, threat] };
    }
    // Release 1 could change the phase without saying so, and then a turn or a mark shows it.
    case 'pips.players-act':
    case 'pips.acted':
    case 'pips.passed':
      return { phase: 'players' };
    case 'pips.judgement':
    case 'pips.action-marked':
      return { phase: 'judgement' };
    case 'pips.threat-marked': {
      const judged = threatOf(board, body.threat);
      const marked = threats.map((each) => (each === judged ? { ...each, mark: body.mark } : each));
      return { phase: 'judgement', threats: marked };
    }
    case 'pips.danger': {
      const card = body.card ?? { ...named(body.name), defeated: body.change === 'defeated' };
      return { dangers: withDanger(board.dangers, card) };
    }
    case 'danger.progress':
      return body.card ? { dangers: withDanger(board.dangers, body.card) } : {};
    case 'pips.level-set': {
      const next = { nextDangerLevel: body.dangerLevel };
      return body.fromNextRound ? next : { ...next, dangerLevel: body.dangerLevel };
    }
    case 'pips.timeframe-set':
      return { timeframe: body.timeframe };
    case 'pips.order-set': {
      const inPlace = (who: Mention) => players.find((player) => player.who.id === who.id);
      return { players: body.order.map((who) => inPlace(who) ?? newcomer(who)) };
    }
    case 'cast.retired':
      return body.retired ? { players: players.filter(({ who }) => who.id !== body.who.id) } : {};
    default:
      return {};
  }
}

/** What an entry changes for the character whom it is about. */
function playerChangeBy(
  { id, body }: FeedEntry,
  { turn, tags, pips }: PipPlayerShown,
  board: PipsShown,
): Partial<PipPlayerShown> {
  const plain = { id, text: '', result: '', counters: null, mark: null };
  const underWay = board.round !== null;
  switch (body.kind) {
    case 'pips.rolled':
      return { roll: pipRollOf(body.dice) };
    case 'pips.offered':
      return { offer: { by: body.by, price: body.price }, declined: false };
    case 'pips.declined':
      return { offer: null, declined: body.by === 'gm' && !body.withdrawn };
    case 'pips.deducted':
    case 'pips.bargained':
      return { ...UNSETTLED, entersLater: underWay };
    case 'pips.acted': {
      const { text, result = '' } = body;
      const counters = (body.counters && threatOf(board, body.counters)?.id) ?? null;
      return { turn: { ...plain, kind: 'act', text, result, counters } };
    }
    case 'pips.assisted':
      return { turn: { ...plain, kind: 'assist' } };
    case 'pips.passed':
      return { turn: { ...plain, kind: 'pass' } };
    case 'pips.skipped':
      return { turn: { ...plain, kind: 'skip' } };
    case 'pips.taken-back':
      return { turn: null };
    case 'pips.action-marked':
      return { turn: turn && { ...turn, mark: body.mark } };
    case 'pips.sat-out':
      return body.out ? { sitsOut: true } : { sitsOut: false, entersLater: underWay && !!pips };
    case 'cast.tagged':
      return { tags: withTag(tags, body.tag, body.on) };
    case 'tic.defeat':
      return body.pending ? {} : { tags: withTag(tags, tagOfDefeat(body.defeat), true) };
    case 'ruling.defeat-lifted':
      return { tags: withTag(tags, tagOfDefeat(body.defeat), false) };
    default:
      return {};
  }
}

export function pipsAfter(before: PipsShown | null, entry: FeedEntry): PipsShown | null {
  const { body } = entry;
  if (body.kind === 'pips.opened') return opened(body);
  if (!before || body.kind === 'scene.ended') return null;

  const isPips = body.kind.startsWith('pips.');
  const board = { ...before, ...changeBy(entry, before), ...(isPips && { coin: coinIn(entry) }) };
  if (!('who' in body) || !body.who) return board;

  // A late joiner comes onto the board with the first thing that they do in this game.
  const { who } = body;
  const joins = isPips && body.kind !== 'pips.settled';
  const isNew = joins && !board.players.some((player) => player.who.id === who.id);
  const players = [...board.players, ...(isNew ? [newcomer(who)] : [])].map((player) => {
    if (player.who.id !== who.id) return player;
    const pips = 'pips' in body ? body.pips : player.pips;
    return { ...player, ...playerChangeBy(entry, player, board), who: mentionOf(who), pips };
  });
  return { ...board, players, lastToSpeak: speakerIn(entry) ?? board.lastToSpeak };
}
