import type { RuleLimits } from '../core/limits.ts';
import { openBoardOf } from '../table/board/boards.ts';
import { tellUndoLabel } from '../table/facts.ts';
import { safetyView } from '../table/safety.ts';
import { seatRequestViews } from '../table/seats/requests.ts';
import { seatViews } from '../table/seats/seats.ts';
import {
  publicGame,
  type Game,
  type PublicGame,
  type RoomState,
  type Table,
} from '../table/state.ts';
import type { Audience, RoomView } from '../table/view.ts';
import { editsBetween, patchOf } from './diff.ts';
import type { Patch } from './patch.ts';

// Each slice names the fields that its audience may see, so a new field is private until listed.

function publicGameOf(game: Game): PublicGame {
  const { session, characters, scene, ledger, tic, pips, props } = game;
  return { session, characters, scene, ledger, tic, pips, props };
}

function everyonesSlice(table: Table) {
  const { title, seats, owner, formerPlayers, access, discord, prep, previously } = table;
  return {
    title,
    seats: seatViews(seats),
    owner,
    formerPlayers,
    access,
    discord,
    previously,
    spotlight: table.spotlight,
    stageTakenAt: table.stageTakenAt ?? 0,
    board: openBoardOf(table.boards),
    showsJoinCode: table.showsJoinCode,
    deletedPictures: prep.deletedPictures.shown,
  };
}

function gmSlice({ seats, seatRequests, links, prep, boards, undo: { next } }: Table) {
  return {
    links,
    seatRequests: seatRequestViews({ seats, seatRequests }),
    prep,
    boards: boards.all,
    undo: next && {
      step: next.id,
      label: tellUndoLabel(next.label),
      ...(next.inPause && { inPause: true as const }),
    },
  };
}

export function viewFor(
  { game, table }: RoomState,
  audience: Audience,
  limits: RuleLimits,
): RoomView {
  return {
    limits,
    safety: safetyView(table.safety, audience),
    game: publicGameOf(game),
    gm: audience === 'gm' ? { secrets: game.secrets, ...gmSlice(table) } : null,
    ...everyonesSlice(table),
  };
}

const PUBLIC_GAME_PATHS = new Set(Object.keys(publicGame.shape).map((field) => `/game/${field}`));
const SECRETS_PATH = '/game/secrets';

/** `/game/tic` for `/game/tic/calls/0`. */
function fieldOfGame(path: string): string {
  const end = path.indexOf('/', '/game/'.length);
  return end < 0 ? path : path.slice(0, end);
}

/**
 * The patch that a step makes to each audience's view. The game is sent as it is stored, so its
 * operations are picked from the step's own `change`, by the list of public fields.
 */
export function viewChanges(
  before: RoomState,
  after: RoomState,
  change: Patch,
): Record<Audience, Patch> {
  const changeOf = (slice: (table: Table) => object, path = '') =>
    patchOf(editsBetween(slice(before.table), slice(after.table), path));
  const safetyFor = (audience: Audience) =>
    changeOf(({ safety }) => safetyView(safety, audience), '/safety');

  const everyone = changeOf(everyonesSlice);
  const gmsOnly = changeOf(gmSlice, '/gm');
  for (const operation of change) {
    const field = fieldOfGame(operation.path);
    if (PUBLIC_GAME_PATHS.has(field)) everyone.push(operation);
    if (field === SECRETS_PATH) {
      gmsOnly.push({ ...operation, path: `/gm/secrets${operation.path.slice(field.length)}` });
    }
  }
  return {
    gm: [...everyone, ...safetyFor('gm'), ...gmsOnly],
    player: [...everyone, ...safetyFor('player')],
    spectator: [...everyone, ...safetyFor('spectator')],
  };
}
