import { mentionOf, type Mention } from '../core/cast.ts';
import { rollOnStage, rollsBeside } from '../games/crossover/stage.ts';
import { outWithPips, whyNobodyCanAct } from '../games/pips/hands.ts';
import { upNow } from '../games/pips/turns.ts';
import { outlastsRollBy } from '../games/tic/calls/turn.ts';
import type { Showing } from '../table/chronicle/showing.ts';
import { inTopic, type FeedEntry } from '../table/feed.ts';
import type { Scene } from '../table/scenes/scene.ts';
import type { RoomView } from '../table/view.ts';
import { debtJustAnswered, debtNow, debtToldBy, type DebtShown } from './debt.ts';
import {
  callShown,
  isThrow,
  proposalsShown,
  rollShown,
  sidesOf,
  standingStakesShown,
  throwOf,
  withPresentRepeat,
} from './dice.ts';
import type { CallShown, ProposalShown, RollShown, Sides, StakesShown, Throw } from './dice.ts';
import { entranceAmong, type EntranceShown } from './entrance.ts';
import {
  introductionAmong,
  isUntagged,
  latestLine,
  readAloudOf,
  standingOfRoll,
  type LineShown,
} from './line.ts';
import { pipsNow, withDiceInTheAir, type PipsShown } from './pips.ts';
import { pipsAfter } from './pips-told.ts';
import { spotlightAmong, type SpotlightShown } from './spotlight.ts';

/** What a screen knows. */
export interface Sight {
  /** Null in a replay, which has only the entries. */
  view: RoomView | null;
  /** The latest entries, oldest first. A replay gives its scene's, as far as it has come. */
  entries: readonly FeedEntry[];
  /** Entries whose dice are still in the air. The view and `entries` do not hold them yet. */
  tumbling: readonly FeedEntry[];
  /** The ids of what was shown to all, and this reader has put aside. */
  putAside?: readonly string[];
}

/** What stands around a moment of any kind. */
interface Setting {
  scene: Omit<Scene, 'id'> | null;
  paused: boolean;
  pips: PipsShown | null;
  /** Those who may take a turn in a pip round. A replay does not know them. */
  up: Mention[];
  /** Why a pip round cannot go on though pips are left. A replay has it in the Judgement's entry. */
  stalled: string | null;
  /** The Stakes of the newest open call, or else those of a TIC scene's next call. */
  stakes: StakesShown | null;
  /** The latest dice, for a screen that shows each throw as it comes. */
  latestThrow: Throw | null;
  /** Someone has just entered. It stands beside the focus, so that it hides no open call. */
  entrance: EntranceShown | null;
  /** The story's latest words. In a replay, any entry that nothing else draws. */
  line: LineShown | null;
  /** What everyone may know of each NPC, by id. A replay does not know it. */
  npcLines: Record<string, string>;
}

/** What the table should be looking at. */
type Focus =
  | { kind: 'free-play' }
  /** Previously on is playing. It lasts until the GM stops it, or play goes on. */
  | { kind: 'previously'; showing: Showing }
  /** A GM holds up a picture or a handout. It too lasts until they stop, or play goes on. */
  | { kind: 'spotlight'; shown: SpotlightShown }
  /** A scene is being played, and no TIC dice are out. `roll` is one that the story has just passed. */
  | { kind: 'scene'; roll?: RollShown }
  /** A debt is called in. Dice rolled over it come first, and it waits behind them. */
  | ({ kind: 'debt'; proposals?: ProposalShown[] } & DebtShown)
  /** Stakes are being rolled. `id` is that of their entry. */
  | { kind: 'stakes'; id: string; stakes: StakesShown; sides: Sides; tumbling: boolean }
  /** Players have declared, and wait for the GM. `roll` is the one that came before. */
  | { kind: 'proposals'; proposals: ProposalShown[]; roll: RollShown | null }
  /** Calls wait for an answer. `roll` and `earlier` are the answers so far. */
  | {
      kind: 'calls';
      calls: CallShown[];
      proposals: ProposalShown[];
      roll: RollShown | null;
      earlier: RollShown[];
    }
  | {
      kind: 'roll';
      roll: RollShown;
      tumbling: boolean;
      /** The rolls that came before it in its call, or in its pip round. */
      earlier: RollShown[];
      /** Declarations from before it, which wait beside it. */
      proposals?: ProposalShown[];
      /** While it tumbles: others have yet to roll, and their call will stand beside it. */
      othersWait?: boolean;
    };

export type Moment = Setting & Focus;

/** A moment as it stands before any throw takes the stage. */
type Standing = Omit<Setting, 'latestThrow' | 'entrance' | 'line' | 'npcLines'> & StandingFocus;
type StandingFocus = Exclude<Focus, { kind: 'stakes' }>;

function focusNow({ game, previously }: RoomView, entries: readonly FeedEntry[]): StandingFocus {
  if (previously) return { kind: 'previously', showing: previously };
  const latest = rollOnStage(game);
  const standing = latest && standingOfRoll(latest.id, entries);
  const shown =
    latest && standing !== 'forgotten'
      ? rollShown(latest.id, withPresentRepeat(game, latest), entries)
      : null;
  const roll = standing === 'holds' ? shown : null;
  const earlier = rollsBeside(game).map((each) => rollShown(each.id, each, entries));
  const calls = game.tic.calls.map((call) => callShown(game, call, entries));
  const proposals = proposalsShown(game);
  if (calls.length > 0) return { kind: 'calls', calls, proposals, roll, earlier };
  const debt = roll ? null : (debtNow(game) ?? debtJustAnswered(entries));
  if (debt) return { kind: 'debt', ...debt, proposals };
  if (roll && !proposals.some(({ follows }) => follows === roll.id)) {
    return { kind: 'roll', roll, tumbling: false, earlier, proposals };
  }
  if (proposals.length > 0) return { kind: 'proposals', proposals, roll };
  if (!game.scene) return { kind: 'free-play' };
  return shown ? { kind: 'scene', roll: shown } : { kind: 'scene' };
}

function standingNow(view: RoomView, entries: readonly FeedEntry[]): Standing {
  const { game, safety } = view;
  const focus = focusNow(view, entries);
  const called = focus.kind === 'calls' ? focus.calls.at(-1)?.stakes : undefined;
  const stakes = called ?? (game.scene?.game === 'tic' ? standingStakesShown(game) : null);
  const up = upNow(view).map((character) => mentionOf(character));
  const pips = pipsNow(view, entries);
  const stalled = pips?.round && outWithPips(game).length > 0 ? whyNobodyCanAct(game) : null;
  return { ...focus, scene: game.scene, paused: safety.paused, pips, up, stalled, stakes };
}

/** The feed does not tell every tap, so a replay knows no open calls and no standing Stakes. */
function standingAfter(entries: readonly FeedEntry[]): Standing {
  let scene: Setting['scene'] = null;
  let pips: Setting['pips'] = null;
  let paused = false;
  for (const entry of entries.filter(({ mark }) => mark !== 'undone')) {
    const { body } = entry;
    if (body.kind === 'scene.started' || body.kind === 'scene.changed') scene = body;
    if (body.kind === 'scene.ended') scene = null;
    if (body.kind === 'talk.paused') paused = true;
    if (body.kind === 'talk.resumed') paused = false;
    pips = pipsAfter(pips, entry);
  }
  const last = entries.at(-1);
  const debt = last && debtToldBy(last);
  return {
    ...(debt ? { kind: 'debt', ...debt } : { kind: scene ? 'scene' : 'free-play' }),
    scene,
    paused,
    pips,
    up: [],
    stalled: null,
    stakes: null,
  };
}

function focusOn({ entry, roll, stakes, tumbling }: Throw, standing: Standing): Focus | null {
  if (roll) {
    const calls = standing.kind === 'calls' ? standing.calls : [];
    const othersWait = calls.some(({ call }) => outlastsRollBy(call, roll.report.who.id));
    return { kind: 'roll', roll, tumbling, earlier: [], ...(othersWait && { othersWait }) };
  }
  return stakes && { kind: 'stakes', id: entry.id, stakes, sides: sidesOf(entry.body), tumbling };
}

/** Whether anything but the story stands on the stage. */
function isBusy({ kind, pips }: Standing, entrance: EntranceShown | null): boolean {
  if (kind !== 'scene' && kind !== 'free-play') return true;
  return entrance !== null || (pips !== null && pips.phase !== 'questions');
}

function lineNow(
  { view, entries, tumbling }: Sight,
  standing: Standing,
  busy: boolean,
): LineShown | null {
  const entry = latestLine([...entries, ...tumbling], busy);
  if (entry && !isUntagged(entry, view?.game.tic.npcs ?? []))
    return { kind: 'entry', entry, tumbling: tumbling.includes(entry) };
  if (busy) return null;
  // A pip scene has its dangers to show.
  return readAloudOf(standing.scene) ?? (standing.pips ? null : introductionAmong(entries));
}

function lineAfter({ entries, tumbling }: Sight, standing: Standing): LineShown | null {
  const entry = tumbling.at(-1) ?? entries.at(-1);
  if (!entry || entry.body.kind === 'talk.whisper' || standing.kind === 'debt') return null;
  const { kind } = entry.body;
  if (kind === 'tic.npc-entered' || (standing.pips && inTopic(entry.body, 'pips'))) return null;
  const opening = kind === 'scene.started' || kind === 'scene.changed';
  const readAloud = opening ? readAloudOf(standing.scene) : null;
  return readAloud ?? { kind: 'entry', entry, tumbling: tumbling.length > 0 };
}

function spotlightNow({ view, entries, tumbling, putAside = [] }: Sight): Focus | null {
  if (!view || view.previously || tumbling.length > 0) return null;
  const shown = spotlightAmong(view, entries, putAside);
  return shown && { kind: 'spotlight', shown };
}

/** Says what the present moment is. Every screen draws from this, so no two can disagree. */
export function momentOf(sight: Sight): Moment {
  const { view, entries, tumbling } = sight;
  const standing = view ? standingNow(view, entries) : standingAfter(entries);
  const known = [...entries, ...tumbling];
  const thrown = (entry: FeedEntry) => throwOf(entry, known, tumbling.includes(entry));
  const latest = known.findLast(isThrow);
  const latestThrow = latest ? thrown(latest) : null;

  // Dice in the air take the stage. In a replay, so do those of the entry that it has come to.
  const onStage = view ? tumbling : known.slice(-1);
  const dice = onStage
    .map((entry) => focusOn(thrown(entry), standing))
    .findLast((each) => each !== null);
  const focus = dice ?? spotlightNow(sight);
  const entrance = entranceAmong(known, view);
  const pips = standing.pips && tumbling.reduce(withDiceInTheAir, standing.pips);
  const npcLines = Object.fromEntries(view?.game.tic.npcs.map(({ id, line }) => [id, line]) ?? []);
  const around = { pips, latestThrow, entrance, npcLines };
  if (!focus) {
    const line = view
      ? lineNow(sight, standing, isBusy(standing, entrance))
      : lineAfter(sight, standing);
    return { ...standing, ...around, line };
  }
  const { scene, paused, up, stalled, stakes } = standing;
  return { scene, paused, up, stalled, stakes, ...around, line: null, ...focus };
}
