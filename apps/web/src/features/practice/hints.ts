import {
  anyPipLeft,
  pipPhaseOf,
  waitingOn,
  type FeedEntry,
  type Role,
  type RoomView,
} from '@open-stakes/rules';

export interface Hint {
  /** The seat that the next step is taken from. Null once there is no more to show. */
  seat: Role | null;
  text: string;
  /** What to say in the other seat, if more than that the move is not theirs. */
  elsewhere?: string;
}

const FIRST_CALL =
  'Brannock wants to get past the sergeant. As the GM, pick how hard that is and press Roll Stakes.';
const ROLL_DONE = 'That was a whole TIC roll. What it costs is up to the GM, so change seats.';
const FIRST_PIP_SCENE =
  'Take a suggested consequence if you like: none is required. Then try the other game: press Start pip scene.';
const SECOND_CHANCE =
  'That left no actions, so the devil asks once more. Bargain, or the dangers go unanswered.';
const THE_END =
  'That is both games. Play on as you like, or press Invite in the GM’s seat: this is a real room.';

/** What to say while the game waits for each thing. */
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
  'to play the dangers': 'Dangers move first. Say what they do, then press Players act.',
  'to act': 'Say what you try, and press Act. It costs one pip.',
  'to judge': 'Nothing resolves by itself: say how it all turns out, then press Next round.',
};

function hasPlayedAPipRound(view: RoomView, feed: readonly FeedEntry[]): boolean {
  const round = view.game.pips.scene?.round;
  if (!round) return feed.some(({ body }) => body.kind === 'pips.judgement');
  return round.number > 1 || (pipPhaseOf(view) === 'judgement' && !anyPipLeft(view.game));
}

/** The next step through one TIC roll and one pip round, read from the room as it stands. */
export function hintFor(view: RoomView, feed: readonly FeedEntry[]): Hint {
  if (hasPlayedAPipRound(view, feed)) return { seat: null, text: THE_END };
  const [awaited] = waitingOn(view);
  if (awaited?.toDo === 'to deduct or bargain' && view.game.pips.scene?.invitedAgain) {
    return { seat: 'player', text: SECOND_CHANCE };
  }
  if (awaited) {
    const seat = awaited.character === null ? 'gm' : 'player';
    return { seat, text: ADVICE[awaited.toDo] ?? `The game is waiting for you ${awaited.toDo}.` };
  }
  const hasRolled = view.game.characters.some(({ sheet }) => sheet.hasRolled);
  if (hasRolled) return { seat: 'gm', text: FIRST_PIP_SCENE, elsewhere: ROLL_DONE };
  return { seat: 'gm', text: FIRST_CALL };
}
