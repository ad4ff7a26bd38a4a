import { DEFAULT_LIMITS } from '@open-stakes/protocol';
import {
  actorOf,
  must,
  needsDice,
  whyNot,
  type Actor,
  type Command,
  type RoomView,
} from '@open-stakes/rules';
import { LUCREZIA, pipsCandidates, ticCandidates, type Random } from '@open-stakes/rules/testing';

export const PLAYERS = ['Lucrezia', 'Bruno', 'Ottavia', 'Silvio', 'Nerina'];

/** Whenever no call is open. It gives each game about half of the commands. */
const PIP_SCENE_CHANCE = 0.07;
const MOST_TRIES = 10_000;

export interface Move {
  /** An index into the view's seats. */
  seat: number;
  command: Command;
  rolls?: boolean;
}

export function characterFor(name: string): Command {
  return { type: 'cast.create', name, spread: LUCREZIA };
}

function candidates(view: RoomView, actor: Actor, random: Random): Command[] {
  const { pips, tic } = view.game;
  const timeForPips = tic.calls.length === 0 && actor.role === 'gm' && random() < PIP_SCENE_CHANCE;
  return (pips.scene || timeForPips ? pipsCandidates : ticCandidates)(view, actor, random);
}

/** A legal move for some seat: TIC calls and pip scenes in turn, from the rules' own generators. */
export function nextMove(gmView: RoomView, random: Random): Move {
  // The rules keep one set of schemas for each limits object, so all rooms share this one.
  const view = { ...gmView, limits: DEFAULT_LIMITS };
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const seat = Math.floor(random() * view.seats.length);
    const actor = must(actorOf(view, must(view.seats[seat]).id));
    const commands = candidates(view, actor, random);
    while (commands.length > 0) {
      const command = must(commands.splice(Math.floor(random() * commands.length), 1)[0]);
      if (!whyNot(view, actor, command)) return { seat, command, rolls: needsDice(view, command) };
    }
  }
  throw new Error('No seat has a legal move');
}
