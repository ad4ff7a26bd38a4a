import * as z from 'zod/mini';
import { replaces, whenUnseen } from '../../core/edits.ts';
import { id } from '../../core/fields.ts';
import { byId, must, removeById } from '../../core/lists.ts';
import { refuse, whenFull, type Refusal } from '../../core/refusal.ts';
import { pipsFacts } from './facts.ts';
import { whyNotScene } from './guards.ts';
import { cardOf } from './mentions.ts';
import { pipsCommand, type PipsGame, type PipsRoom, type PipsView } from './scope.ts';
import { dangerPlan, placeDanger } from './setup.ts';
import type { Danger } from './state.ts';
import { pipPhaseOf, pipRoundOf } from './turns.ts';

/** Undo names its step to everyone, so a step that may be secret names no danger. */
const PRIVATE_STEP = pipsFacts.of('private-change');

/** The dangers that this view knows of. For a GM the hidden ones come last. */
export function knownDangers({ game, gm }: PipsView): Danger[] {
  return [...(game.pips.scene?.dangers ?? []), ...(gm?.secrets.pips.hiddenDangers ?? [])];
}

export function isHiddenDanger({ gm }: PipsView, danger: string): boolean {
  return byId(gm?.secrets.pips.hiddenDangers ?? [], danger) !== undefined;
}

export function limitsOfDanger({ gm }: PipsView, danger: string): string {
  return gm?.secrets.pips.limits.find((note) => note.danger === danger)?.text ?? '';
}

export function whyNotDanger(view: PipsView, danger: string): Refusal | null {
  if (byId(knownDangers(view), danger)) return null;
  return refuse('stale', 'That danger is no longer in the scene.');
}

export function openDanger(game: PipsGame, danger: string): Danger {
  return must(byId(must(game.pips.scene).dangers, danger));
}

/** Brings a danger into the open, and says whether it had been hidden. */
export function uncover({ game }: PipsRoom, danger: string): boolean {
  const { hiddenDangers } = game.secrets.pips;
  const hidden = byId(hiddenDangers, danger);
  if (!hidden) return false;
  must(game.pips.scene).dangers.push({ ...hidden });
  removeById(hiddenDangers, danger);
  return true;
}

function writeLimits({ game }: PipsRoom, danger: string, text: string): void {
  const secrets = game.secrets.pips;
  secrets.limits = secrets.limits.filter((note) => note.danger !== danger);
  if (text) secrets.limits.push({ danger, text });
}

export const addDanger = pipsCommand({
  type: 'pips.addDanger',
  by: 'gm',
  input: (fields) => ({ scene: id, ...dangerPlan(fields) }),
  guard: (view, { scene }) =>
    whyNotScene(view.game, scene) ??
    whenFull(knownDangers(view).length, view.limits.listItems, 'dangers in a scene'),
  apply(room, plan, context) {
    const danger = placeDanger(room, plan, context);
    context.created(danger);
    if (plan.hidden) return PRIVATE_STEP;
    const card = cardOf(openDanger(room.game, danger));
    context.post({ kind: 'pips.danger', name: plan.name, change: 'appears', card });
    return pipsFacts.of('danger-arrival', { name: plan.name });
  },
});

export const noteLimits = pipsCommand({
  type: 'pips.noteLimits',
  by: 'gm',
  input: (fields) => ({ danger: id, limits: fields.optionalText, replaces }),
  guard: (view, input) =>
    whyNotDanger(view, input.danger) ??
    whenUnseen({ limits: limitsOfDanger(view, input.danger) }, input),
  apply(room, { danger, limits }) {
    writeLimits(room, danger, limits);
    return PRIVATE_STEP;
  },
});

export const revealDanger = pipsCommand({
  type: 'pips.revealDanger',
  by: 'gm',
  input: () => ({ danger: id }),
  guard: (view, { danger }) =>
    isHiddenDanger(view, danger) ? null : refuse('stale', 'That danger is not hidden.'),
  apply(room, { danger }, context) {
    uncover(room, danger);
    const card = cardOf(openDanger(room.game, danger));
    const { name } = card;
    context.post({ kind: 'pips.danger', name, change: 'appears', card });
    return pipsFacts.of('danger-arrival', { name });
  },
});

/** A danger that is defeated while hidden leaves the scene, and nobody learns that it was there. */
export const defeatDanger = pipsCommand({
  type: 'pips.defeatDanger',
  by: 'gm',
  input: () => ({ danger: id, defeated: z._default(z.boolean(), true) }),
  guard(view, { danger, defeated }) {
    const known = byId(knownDangers(view), danger);
    if (known?.defeated !== defeated) return whyNotDanger(view, danger);
    return refuse('stale', `${known.name} is ${defeated ? 'already' : 'not'} defeated.`);
  },
  apply(room, { danger, defeated }, context) {
    const { game } = room;
    const shown = byId(must(game.pips.scene).dangers, danger);
    if (!shown) {
      removeById(game.secrets.pips.hiddenDangers, danger);
      writeLimits(room, danger, '');
      return PRIVATE_STEP;
    }
    shown.defeated = defeated;
    if (pipPhaseOf(room) === 'judgement') must(pipRoundOf(game)).marked = true;
    const change = defeated ? 'defeated' : 'returns';
    context.post({ kind: 'pips.danger', name: shown.name, change, card: cardOf(shown) });
    return pipsFacts.of(defeated ? 'danger-defeat' : 'danger-return', { name: shown.name });
  },
});
