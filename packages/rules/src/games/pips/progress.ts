import * as z from 'zod/mini';
import { id, wholeNumber } from '../../core/fields.ts';
import { byId, must } from '../../core/lists.ts';
import { refuse } from '../../core/refusal.ts';
import { knownDangers, whyNotDanger } from './dangers.ts';
import { pipsFacts } from './facts.ts';
import { cardOf } from './mentions.ts';
import { pipsCommand, type PipsContext, type PipsGame } from './scope.ts';
import type { Danger, PipRound, PipTurn } from './state.ts';
import { LONGEST_TRACK, PROGRESS_BY_MARK } from './terms.ts';
import { trackLength } from './tracks.ts';
import { pipRoundOf } from './turns.ts';

function tellProgress(danger: Danger, context: PipsContext): void {
  const card = cardOf(danger);
  context.post({ kind: 'danger.progress', name: card.name, progress: card.progress ?? null, card });
}

/** The turns of this round that counter any threat of this danger. */
function turnsAgainst({ threats, turns }: PipRound, danger: Danger): PipTurn[] {
  return turns.filter(({ counters }) => byId(threats, counters)?.danger === danger.id);
}

/**
 * Has a marked action fill the track of the danger that it counters. Each turn remembers what it
 * filled, so that another mark takes back just that. Room that this frees goes to the other marks
 * that the track was too short for.
 */
export function progressBy(game: PipsGame, turn: PipTurn, context: PipsContext): void {
  const round = must(pipRoundOf(game));
  const threat = byId(round.threats, turn.counters);
  const danger = byId(must(game.pips.scene).dangers, threat?.danger);
  if (!danger?.progress) return;

  const track = danger.progress;
  const before = track.filled;
  track.filled = Math.max(0, before - (turn.filled ?? 0));
  turn.filled = 0;
  for (const each of turnsAgainst(round, danger)) {
    // A turn that was marked before the danger had a track has no count, and earns nothing now.
    if (!each.mark || each.filled === undefined) continue;
    const more = Math.min(PROGRESS_BY_MARK[each.mark] - each.filled, track.segments - track.filled);
    each.filled += more;
    track.filled += more;
  }
  if (track.filled !== before) tellProgress(danger, context);
}

/** What a shorter track loses comes off the latest marks, or a new mark would take it back again. */
function shorten(game: PipsGame, danger: Danger, segments: number): void {
  const round = pipRoundOf(game);
  let lost = Math.max(0, (danger.progress?.filled ?? 0) - segments);
  for (const turn of round ? turnsAgainst(round, danger).toReversed() : []) {
    if (segments === 0) delete turn.filled;
    if (turn.filled === undefined) continue;
    const less = Math.min(turn.filled, lost);
    turn.filled -= less;
    lost -= less;
  }
}

/** It sets the count rather than adding one, so that two GMs who press at once fill one segment. */
export const setProgress = pipsCommand({
  type: 'pips.setProgress',
  by: 'gm',
  input: () => ({
    danger: id,
    /** Zero takes the track away. */
    segments: trackLength,
    filled: z._default(
      wholeNumber(0, LONGEST_TRACK, 'A track is filled by whole segments, from none to all.'),
      0,
    ),
  }),
  guard(view, { danger, segments, filled }) {
    const known = byId(knownDangers(view), danger);
    if (!known) return whyNotDanger(view, danger);
    if (filled > segments) return refuse('invalid', 'A track cannot be more than full.');
    const now = known.progress ?? { segments: 0, filled: 0 };
    const isSame = now.segments === segments && now.filled === filled;
    return isSame ? refuse('stale', 'The track already stands there.') : null;
  },
  apply({ game }, { segments, filled, ...input }, context) {
    const shown = byId(must(game.pips.scene).dangers, input.danger);
    const danger = shown ?? must(byId(game.secrets.pips.hiddenDangers, input.danger));
    shorten(game, danger, segments);
    if (segments > 0) danger.progress = { segments, filled };
    else delete danger.progress;

    if (!shown) return pipsFacts.of('private-change');
    tellProgress(danger, context);
    return pipsFacts.of('progress', { name: danger.name });
  },
});
