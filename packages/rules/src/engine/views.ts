import type { RuleLimits } from '../core/limits.ts';
import { safetyView } from '../table/safety.ts';
import { seatViews } from '../table/seats/seats.ts';
import type { Game, PublicGame, RoomState } from '../table/state.ts';
import type { Audience, GmView, RoomView } from '../table/view.ts';
import { nextUndo } from './undo/view.ts';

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
