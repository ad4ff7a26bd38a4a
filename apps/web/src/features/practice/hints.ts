import {
  anyPipLeft,
  byId,
  claimableCharacters,
  isHiddenDanger,
  knownDangers,
  pipRoundOf,
  sitsOut,
  waitingOn,
  type Awaited,
  type Command,
  type FeedEntry,
  type Role,
  type RoomView,
} from '@open-stakes/rules';
import { hasPlayedPips, hasPlayedTic } from './progress.ts';

export interface Hint {
  /** The seat that the next step is taken from. Null once there is no more to show. */
  seat: Role | null;
  text: string;
  /** What to say in the other seat, if more than that the move is not theirs. */
  elsewhere?: string;
  /** A button beside the hint, for a step whose own control is hard to find. */
  shortcut?: { label: string; command: Command };
}

const FIRST_CALL: Hint = {
  seat: 'gm',
  text: 'Brannock wants to get past the sergeant. As the GM, pick how hard that is and press Roll Stakes.',
};
const CALL_AFTER_PIPS: Hint = {
  seat: 'gm',
  text: 'Brannock has to talk, force or slip his way past a toll guard. Pick how hard that is and press Roll Stakes.',
};
const ON_TO_PIPS: Hint = {
  seat: 'gm',
  text: 'Take a suggested consequence if you like: none is required. Then try the other game: press Start pip scene.',
  elsewhere: 'That was a whole TIC roll. What it costs is up to the GM, so change seats.',
};
const ON_TO_TIC: Hint = {
  seat: 'gm',
  text: 'That was a whole pip round. To try the other game, press End scene.',
};
const THE_END: Hint = {
  seat: null,
  text: 'That is both games. Play on as you like, or press Invite in the GM’s seat: this is a real room.',
};

/** What to say while the game waits for each thing, unless the scene has more to add. */
const ADVICE: Record<string, string> = {
  'to choose':
    'The Stakes show the number to beat. Each Choice shows its die and its chance: pick one.',
  'to roll': 'Press Roll. Beat the Stakes to succeed; a tie succeeds at a cost.',
  'to rule on Chaos': 'Chaos may change the problem. Keep the Stakes, or pick another size.',
  'to call the roll': 'This is when players ask about the scene. Then press Call the roll.',
  'to roll pip dice': 'Press Roll pip dice. This one roll lasts for the whole scene.',
  'to deduct or bargain':
    'Each pip is an action. Deduct the red die, or bargain: offer something bad and keep them all.',
  'to answer an offer': 'A bargain needs both sides to agree, and then it will come true.',
  'to begin': 'Everyone has their pips, so press Begin.',
  'to go on to Judgement': 'Nobody can answer the dangers now, so press Go to Judgement.',
  'to act': 'Say what you try, and press Act. It costs one pip.',
};

function adviceOnDangers(view: RoomView): string {
  if (pipRoundOf(view.game)?.threats.length) {
    return 'That threat stays up for the round. Add another if you like, then press Players act.';
  }
  const ready = knownDangers(view).find(
    ({ id, defeated }) => !defeated && !isHiddenDanger(view, id),
  );
  if (!ready) return 'Dangers move first, but none is in sight, so press Players act.';
  return `Dangers move first. Pick a target, say what it attempts, and press Play ${ready.name}.`;
}

function adviceOnJudging({ game }: RoomView): string {
  const judge =
    'Nothing resolves by itself: say how it all turns out, and mark the cards if you like.';
  return anyPipLeft(game)
    ? `${judge} Then press Next round.`
    : `${judge} No pip is left, so then press End scene.`;
}

function adviceOn(view: RoomView, { toDo }: Awaited): string {
  const { scene } = view.game.pips;
  if (toDo === 'to play the dangers') return adviceOnDangers(view);
  if (toDo === 'to judge') return adviceOnJudging(view);
  if (toDo === 'to deduct or bargain' && scene?.invitedAgain) {
    return 'That left no actions, so the devil asks once more. Deduct again, and the dangers go unanswered. Or bargain.';
  }
  if (toDo === 'to act' && scene?.round?.threats.length) {
    return 'A threat that nobody answers is likely to land. Press Counter to meet it, or Act to try something else. Either costs one pip.';
  }
  return ADVICE[toDo] ?? `The game is waiting for you ${toDo}.`;
}

function mend(problem: string, label: string, command: Command): Hint {
  return { seat: 'gm', text: `${problem} Press ${label} to go on.`, shortcut: { label, command } };
}

/** The way back, when a fumble or the GM has left the player with nobody to play. */
function hintToRejoin(view: RoomView): Hint | null {
  const { game } = view;
  const seat = view.seats.find(({ role }) => role === 'player');
  if (!seat) {
    return { seat: 'gm', text: 'Nobody has a player’s seat now. Press Invite to fill one.' };
  }

  const played = byId(game.characters, seat.character);
  if (!played) {
    const [free] = claimableCharacters(view);
    if (!free) return { seat: 'player', text: 'You need a character. Press Use these dice.' };
    const give = { type: 'cast.give', character: free.id, seat: seat.id } as const;
    return mend('The player has no character.', 'Hand one over', give);
  }

  const { id: character, name, retired, tags } = played;
  const bringBack = (state: string, command: Command) =>
    mend(`${name} ${state}, and cannot act.`, 'Bring them back', command);
  const [tag] = tags;
  if (tag) return bringBack(`is marked ${tag}`, { type: 'cast.tag', character, tag, on: false });
  if (retired) return bringBack('has retired', { type: 'cast.retire', character, retired: false });
  if (!game.scene || !sitsOut(game, character)) return null;
  return bringBack('sits out', {
    type: 'pips.sitOut',
    scene: game.scene.id,
    character,
    out: false,
  });
}

/** The next step through one TIC roll and one pip round, in either order, read from the room. */
export function hintFor(view: RoomView, feed: readonly FeedEntry[]): Hint {
  const playedTic = hasPlayedTic(view);
  const playedPips = hasPlayedPips(view, feed);
  if (playedTic && playedPips) return THE_END;
  if (view.safety.paused) return { seat: 'gm', text: 'The game is paused. Press Resume to go on.' };

  const rejoin = hintToRejoin(view);
  if (rejoin) return rejoin;
  if (playedPips && view.game.pips.scene && view.game.tic.calls.length === 0) return ON_TO_TIC;

  const [awaited] = waitingOn(view);
  if (awaited) return { seat: awaited.character ? 'player' : 'gm', text: adviceOn(view, awaited) };
  if (playedTic) return ON_TO_PIPS;
  return playedPips ? CALL_AFTER_PIPS : FIRST_CALL;
}
