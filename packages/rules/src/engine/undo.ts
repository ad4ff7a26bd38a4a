import * as z from 'zod/mini';
import { gameCommands } from '../core/command.ts';
import { entryAudience } from '../core/entry.ts';
import type { Fact } from '../core/facts.ts';
import { id } from '../core/fields.ts';
import { retitleInLedger } from '../core/ledger.ts';
import { must } from '../core/lists.ts';
import { RefusalError, refuse } from '../core/refusal.ts';
import { eraseAgain, erasedSince, wordsOf } from '../table/erasure.ts';
import { tellUndoLabel } from '../table/facts.ts';
import { markPlayed } from '../table/prep/chapters.ts';
import type { TableContext, TableScope } from '../table/scope.ts';
import type { RoomState, Table } from '../table/state.ts';
import { comingStepId, undoHead, type UndoLog } from '../table/undo.ts';
import { publicLabel, sceneTexts } from '../table/withdrawal.ts';
import { inverseOf, type Edit } from './diff.ts';
import { applyPatch, patch } from './patch.ts';
import type { Recording } from './recorder.ts';

/** A room's steps take turns in this many slots, so that they never take more space. */
export const UNDO_STEPS = 60;

/** What it takes to undo one command. It is stored in the command's transaction. */
export const undoStep = z.object({
  id: z.string(),
  slot: z.int(),
  /** Turns the state after the command into the state before it, as far as `game` goes. */
  inverse: patch,
  posted: z.array(z.object({ entry: z.string(), audience: entryAudience })),
  struck: z.array(z.string()),
  rolled: z.boolean(),
  /** The table as a whole did not see this step, so only the GMs see it undone. */
  secret: z.boolean(),
  /** What Undo offers once this step is taken back. */
  previous: z.nullable(undoHead),
});
export type UndoStep = z.infer<typeof undoStep>;

/** Gives the step for a command that made `edits` to the game, and the log with that step on top. */
export function rememberStep(
  { undo: before, safety }: Table,
  label: Fact,
  edits: readonly Edit[],
  { entries, beforeStep, markings, dice }: Recording,
): { log: UndoLog; step: UndoStep } {
  const { made, kept, next: previous } = before;
  const id = comingStepId(before);
  const slot = previous ? (previous.slot + 1) % UNDO_STEPS : 0;
  const step = {
    id,
    slot,
    inverse: inverseOf(edits),
    posted: entries.slice(beforeStep).map(({ entry, audience }) => ({ entry: entry.id, audience })),
    struck: markings.filter(({ mark }) => mark === 'struck').map(({ entry }) => entry),
    rolled: dice.length > 0,
    secret:
      edits.every(({ path }) => path.startsWith('/game/secrets/')) &&
      entries.every(({ audience }) => audience !== 'everyone' && audience !== 'seated'),
    previous,
  };
  const next = { id, slot, label, ...(safety.paused && { inPause: true as const }) };
  const log = { made: made + 1, kept: Math.min(kept + 1, UNDO_STEPS), next };
  return { log, step };
}

/** The slot whose stored step `decide` must be given for this command, or null for none. */
export function undoSlotFor({ table }: RoomState, command: unknown): number | null {
  const isUndo =
    typeof command === 'object' && command !== null && 'type' in command && command.type === 'undo';
  return isUndo ? (table.undo.next?.slot ?? null) : null;
}

function takeBack(room: RoomState, step: UndoStep, context: UndoScope['context']): void {
  const erased = erasedSince(room.table, step.id);
  if (erased.length === 0) {
    // Patching a draft is slow. The result shares parts with the old game, so it must stay as it is.
    room.game = applyPatch({ game: context.plainGame() }, step.inverse).game;
    return;
  }
  const standing = wordsOf(room.game, erased);
  // Erasing may change what the patch brings back, so it works on a copy of the stored step.
  const inverse = patch.parse(JSON.parse(JSON.stringify(step.inverse)));
  room.game = applyPatch({ game: room.game }, inverse).game;
  eraseAgain(room.game, erased, standing);
}

/** Undo alone needs something that is not in the state. */
export interface UndoScope extends TableScope {
  context: TableContext & {
    undoStep: UndoStep | null;
    /** The game as a plain value, where the command has it as a draft. */
    plainGame(): RoomState['game'];
  };
}

export const undo = gameCommands<UndoScope>()({
  type: 'undo',
  by: 'gm',
  whilePaused: true,
  input: () => ({ step: id }),
  guard({ gm }, { step }) {
    if (!gm?.undo) return refuse('not-now', 'There is nothing to undo.');
    if (gm.undo.step !== step) {
      return refuse('stale', `The game has moved on. Undo would now take back ${gm.undo.label}.`);
    }
    return null;
  },
  apply(room, input, context) {
    const log = room.table.undo;
    const label = publicLabel(must(log.next).label);
    const step = context.undoStep;
    // Another node may have filled the slot anew since this one last caught up.
    if (step?.id !== input.step) throw new RefusalError(refuse('stale', 'The game has moved on.'));
    const scene = room.game.scene?.id;
    const isPrepared = room.table.prep.scenes.includes(room.game.secrets.scene.item ?? '');
    const texts = isPrepared ? [] : sceneTexts(room.game);
    takeBack(room, step, context);
    // A scene that runs again loses any name that it was given once it had ended.
    const { scene: running } = room.game;
    if (running && running.id !== scene) retitleInLedger(room.game, running.id, running.title);
    const { item, again } = room.game.secrets.scene;
    if (room.game.scene?.id !== scene && item && !again) markPlayed(room.table.prep, item, false);

    for (const { entry, audience } of step.posted) {
      context.mark({ entry, mark: 'undone', audience });
    }
    for (const entry of step.struck) context.mark({ entry, mark: null, audience: 'everyone' });
    context.post(
      { kind: 'undo.undone', label: tellUndoLabel(label), fact: label, voidedRoll: step.rolled },
      { audience: step.secret ? 'gms' : 'everyone' },
    );
    if (room.game.scene?.id !== scene && texts.length > 0) {
      context.post({ kind: 'undo.kept', texts }, { audience: 'gms' });
    }

    log.kept--;
    log.next = log.kept > 0 ? step.previous : null;
    return null;
  },
});
