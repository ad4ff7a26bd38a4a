import type { Actor } from '../core/actor.ts';
import type { Awaited } from '../core/game.ts';
import type { RuleLimits } from '../core/limits.ts';
import { byId } from '../core/lists.ts';
import { GAMES } from '../games/crossover/games.ts';
import { waitsInCall } from '../games/tic/calls/turn.ts';
import type { Board, OpenBoard } from './board/boards.ts';
import type { Showing } from './chronicle/showing.ts';
import type { DiscordState } from './discord.ts';
import type { PrepState } from './prep/shelves.ts';
import type { Spotlight } from './prep/spotlight.ts';
import type { SafetyView } from './safety.ts';
import type { SeatRequestView } from './seats/requests.ts';
import type { Access, Links, SeatView } from './seats/seats.ts';
import type { GameSecrets, PublicGame } from './state.ts';

export const AUDIENCES = ['gm', 'player', 'spectator'] as const;
export type Audience = (typeof AUDIENCES)[number];

/** The step that Undo would take back. */
export interface UndoView {
  step: string;
  label: string;
  inPause?: true;
}

export interface GmView {
  secrets: GameSecrets;
  links: Links;
  /** Those who wait to be let back into a seat. */
  seatRequests: SeatRequestView[];
  prep: PrepState;
  /** Every board. The one that was opened most recently is last. */
  boards: Board[];
  undo: UndoView | null;
}

/** What is sent of a room. Protocol 1 lets it only gain fields, whatever becomes of the stored state. */
export interface RoomView {
  title: string;
  limits: RuleLimits;
  seats: SeatView[];
  owner: string;
  /** In an imported room, the name of whoever played each character before, by its id. */
  formerPlayers: Record<string, string>;
  access: Access;
  discord: DiscordState;
  safety: SafetyView;
  /** How many pictures that had been shown have been deleted. */
  deletedPictures: number;
  /** Null unless Previously on is playing. */
  previously: Showing | null;
  /** Null unless a GM is showing something to all. */
  spotlight: Spotlight | null;
  /** A `spotlit` entry from before this time is no longer held up. */
  stageTakenAt: number;
  /** Null unless a board is open. What lies on it is fetched by itself. */
  board: OpenBoard | null;
  /** A TV that was given the player link is to show it as a QR code. */
  showsJoinCode: boolean;
  game: PublicGame;
  /** Null for players and spectators. */
  gm: GmView | null;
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

/** Whose move it is. */
export function waitingOn(view: RoomView): Awaited[] {
  return view.safety.paused ? [] : GAMES.flatMap(({ awaited }) => awaited(view));
}

/** The moves that people are reminded of. Whoever waits in a call makes their pip move after it. */
export function movesToAskFor(view: RoomView): Awaited[] {
  return waitingOn(view).filter(
    ({ character }) => !character || !waitsInCall(view.game, character),
  );
}
