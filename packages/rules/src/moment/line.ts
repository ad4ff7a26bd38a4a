// The story as the stage tells it: the latest line, or else the scene's opening words.
import { byId } from '../core/lists.ts';
import { tagOfDefeat } from '../games/tic/defeats.ts';
import type { Npc } from '../games/tic/state.ts';
import type { Scene } from '../table/scenes/scene.ts';
import { traitsOf, type EntryBody, type FeedEntry } from '../table/feed.ts';

export type LineShown =
  { kind: 'read-aloud'; text: string } | { kind: 'entry'; entry: FeedEntry; tumbling: boolean };

/** A roll that the story has passed by is forgotten after this many lines. */
const LINES_AFTER_A_ROLL = 3;

/** Only kinds that everyone may read, since any screen may be shared. */
const TOLD_ON_STAGE = new Set<EntryBody['kind']>([
  'talk.narration',
  'talk.speech',
  'talk.roll',
  'tic.yes',
  'tic.defeat',
  'npc.left',
]);

function isLine({ body, mark }: FeedEntry): boolean {
  if (mark) return false;
  if (body.kind === 'pips.settled') return body.fate === 'fulfil';
  return body.kind === 'talk.emote' ? body.speaker !== null : TOLD_ON_STAGE.has(body.kind);
}

function setsScene({ body, mark }: FeedEntry): boolean {
  return !mark && ['scene.started', 'scene.changed', 'scene.ended'].includes(body.kind);
}

/** A threat, a bargain or a turn in a pip scene. A bargain can be settled in any scene. */
function isPipPlay({ body, mark }: FeedEntry): boolean {
  return !mark && traitsOf(body).tone !== undefined && body.kind !== 'pips.settled';
}

function interrupts(entry: FeedEntry): boolean {
  const takesStage = traitsOf(entry.body).takesStage ?? entry.body.kind === 'tic.overruled';
  return (takesStage && !entry.mark) || isPipPlay(entry) || setsScene(entry);
}

/** What was said before these belongs to a moment that is over. */
function movesOn(entry: FeedEntry): boolean {
  const { body, mark } = entry;
  return setsScene(entry) || (!mark && ['tic.roll', 'debt.called-in'].includes(body.kind));
}

function since(entries: readonly FeedEntry[], test: (entry: FeedEntry) => boolean) {
  return entries.slice(entries.findLastIndex(test) + 1);
}

export function readAloudOf(scene: Pick<Scene, 'readAloud'> | null): LineShown | null {
  return scene?.readAloud ? { kind: 'read-aloud', text: scene.readAloud } : null;
}

/** Who is there as a scene opens, for a scene that has no other words. */
export function introductionAmong(entries: readonly FeedEntry[]): LineShown | null {
  const entry = since(entries, movesOn).find(
    ({ body, mark }) => body.kind === 'npc.present' && !mark,
  );
  return entry ? { kind: 'entry', entry, tumbling: false } : null;
}

/** Whether a later entry has made a line untrue. A TV has no feed to put it right. */
function reverses({ body, mark }: FeedEntry, { body: line }: FeedEntry): boolean {
  if (mark) return false;
  if (line.kind === 'npc.left') return body.kind === 'tic.npc-entered' && body.npc === line.npc;
  if (line.kind !== 'tic.defeat') return false;
  const isRise = body.kind === 'ruling.defeat-lifted' || (body.kind === 'cast.tagged' && !body.on);
  return isRise && body.who.id === line.who.id;
}

/** The GM can also take a defeat's tag off an NPC's card, and no entry tells of that. */
export function isUntagged({ body }: FeedEntry, npcs: readonly Npc[]): boolean {
  if (body.kind !== 'tic.defeat' || body.pending) return false;
  const tag = tagOfDefeat(body.defeat);
  return tag !== null && byId(npcs, body.who.id)?.tags.includes(tag) === false;
}

/** On a busy stage, a line counts only if it came after whatever else stands there. */
export function latestLine(entries: readonly FeedEntry[], busy: boolean): FeedEntry | undefined {
  const recent = since(entries, busy ? interrupts : movesOn);
  return recent.findLast(
    (entry, place) => isLine(entry) && !recent.slice(place).some((later) => reverses(later, entry)),
  );
}

/**
 * A roll holds the stage until a GM carries the story on, or a pip round goes on. A player's cry
 * does not end it, since the GM has yet to rule. It then stays in small for a few lines.
 */
export function standingOfRoll(
  roll: string,
  entries: readonly FeedEntry[],
): 'holds' | 'passed' | 'forgotten' {
  const after = since(
    entries,
    ({ id, body }) => id === roll || (body.kind === 'tic.overruled' && body.roll === roll),
  );
  if (after.some(isPipPlay)) return 'forgotten';
  const said = after.filter((entry) => isLine(entry) && traitsOf(entry.body).spoken);
  const resumed = said.findIndex(({ by }) => by?.role === 'gm');
  if (resumed < 0) return 'holds';
  return said.length - resumed > LINES_AFTER_A_ROLL ? 'forgotten' : 'passed';
}
