import { byId } from '../core/lists.ts';
import { closesWithout } from '../games/tic/calls/attempts.ts';
import { costsOfClosing, costsOfEndingScene } from '../table/scenes/costs.ts';
import type { RoomView } from '../table/view.ts';
import type { Command } from './commands.ts';

/** What a screen asks before it sends a command that costs more than its button says. */
export interface Warning {
  question: string;
  /** The words on the button that goes ahead. */
  action: string;
  /** A sentence for each thing that would be lost. */
  costs: string[];
}

function takingOut({ game }: RoomView, character: string): Warning {
  const calls = game.tic.calls.filter((call) => closesWithout(call, character));
  return {
    question: `Take ${byId(game.characters, character)?.name ?? 'them'} out of the action?`,
    action: 'Take them out',
    costs: costsOfClosing(game, calls),
  };
}

function weigh(view: RoomView, command: Command): Warning | null {
  switch (command.type) {
    case 'scene.start':
      return {
        question: 'End the running scene?',
        action: 'Start the new scene',
        costs: costsOfEndingScene(view.game),
      };
    case 'cast.tag':
      return command.on === false ? null : takingOut(view, command.character);
    case 'cast.retire':
      return command.retired === false ? null : takingOut(view, command.character);
    case 'undo':
      return {
        question: 'Undo what was done in a pause?',
        action: 'Undo it',
        costs: view.gm?.undo?.inPause ? ['Whatever it took down comes back, for everyone.'] : [],
      };
    default:
      return null;
  }
}

/** Null when the command would cost nothing. The server never asks: a warning is not a refusal. */
export function warningFor(view: RoomView, command: Command): Warning | null {
  const warning = weigh(view, command);
  return warning && warning.costs.length > 0 ? warning : null;
}
