import type { Actor } from '../core/actor.ts';
import type { RuleLimits } from '../core/limits.ts';
import { byId } from '../core/lists.ts';
import type { PrepState } from '../table/prep/state.ts';
import type { Access, Links } from '../table/seats/state.ts';
import { seatViews, type SeatView } from '../table/seats/view.ts';
import type { Game, GameSecrets, PublicGame, RoomState } from '../table/state.ts';
import { safetyView, type SafetyView } from '../table/chat/view.ts';
import { nextUndo, type UndoView } from './undo/view.ts';

export const AUDIENCES = ['gm', 'player', 'spectator'] as const;
export type Audience = (typeof AUDIENCES)[number];

export interface GmView {
  secrets: GameSecrets;
  links: Links;
  prep: PrepState;
  undo: UndoView | null;
}

export interface RoomView {
  title: string;
  limits: RuleLimits;
  seats: SeatView[];
  owner: string;
  access: Access;
  safety: SafetyView;
  game: PublicGame;
  /** Null for players and spectators. */
  gm: GmView | null;
}

export function publicGameOf(game: Game): PublicGame {
  const { session, characters, scene, ledger, tic, pips, props } = game;
  return { session, characters, scene, ledger, tic, pips, props };
}

function gmView({ game, table }: RoomState): GmView {
  return {
    secrets: game.secrets,
    links: table.links,
    prep: table.prep,
    undo: nextUndo(table.undo),
  };
}

/** Names each field that an audience may see, so that a new field is private until listed here. */
export function viewFor(state: RoomState, audience: Audience, limits: RuleLimits): RoomView {
  const { game, table } = state;
  return {
    title: table.title,
    limits,
    seats: seatViews(table.seats),
    owner: table.owner,
    access: table.access,
    safety: safetyView(table.safety, audience),
    game: publicGameOf(game),
    gm: audience === 'gm' ? gmView(state) : null,
  };
}

export function actorOf(view: RoomView, seatId: string): Actor | null {
  const seat = byId(view.seats, seatId);
  if (!seat) return null;
  // Undo can take away a character that a seat still points to.
  const character = byId(view.game.characters, seat.character);
  return {
    seat: seat.id,
    name: seat.name,
    role: seat.role,
    owner: seat.id === view.owner,
    character: character && !character.retired ? character.id : null,
  };
}
