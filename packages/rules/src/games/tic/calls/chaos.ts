import * as z from 'zod/mini';
import { mentionOf } from '../../../core/cast.ts';
import { id } from '../../../core/fields.ts';
import { must } from '../../../core/lists.ts';
import { refuse } from '../../../core/refusal.ts';
import { dieSize } from '../../../dice/sizes.ts';
import { ticFacts } from '../facts.ts';
import { ticCommand } from '../scope.ts';
import { stakesDieFor } from '../stakes.ts';
import { attemptLedBy } from './attempts.ts';
import { callIn, characterIn, resultFor, whyNotOpen } from './call.ts';
import { awaitsChaosRuling } from './turn.ts';

/** Keeps the Stakes for an attempt at Chaos or, given another size, rolls new ones for it alone. */
export const ruleOnChaos = ticCommand({
  type: 'tic.ruleChaos',
  by: 'gm',
  input: () => ({ call: id, character: id, stakes: z.optional(dieSize) }),
  rolls: (_view, { stakes }) => stakes !== undefined,
  guard({ game }, input) {
    const stale = whyNotOpen(game, input.call);
    if (stale) return stale;
    const call = callIn(game, input.call);
    const attempt = attemptLedBy(call, input.character);
    if (!attempt || !awaitsChaosRuling(game, call, attempt)) {
      return refuse('stale', 'That character is not waiting for a ruling on Chaos.');
    }
    if (input.stakes === stakesDieFor(call, 'chaos')) {
      return refuse(
        'invalid',
        'Chaos earns no free reroll. Keep the Stakes, or change their size.',
      );
    }
    return null;
  },
  apply({ game }, input, context) {
    const call = callIn(game, input.call);
    const attempt = must(attemptLedBy(call, input.character));
    const who = mentionOf(characterIn(game, input.character));
    attempt.locked = true;
    if (input.stakes) {
      attempt.chaos = context.roll(input.stakes);
      context.post({ kind: 'tic.chaos-resized', who, dice: [attempt.chaos] });
    } else {
      attempt.chaos = { ...must(resultFor(call, 'chaos')) };
      context.post({ kind: 'tic.chaos-kept', who, against: attempt.chaos });
    }
    return ticFacts.of('chaos-ruling', { name: who.name });
  },
});
