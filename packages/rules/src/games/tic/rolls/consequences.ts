import * as z from 'zod/mini';
import type { Written } from '../../../core/facts.ts';
import { id } from '../../../core/fields.ts';
import { addToLedger, tieTo, whenLedgerFull, type LedgerKind } from '../../../core/ledger.ts';
import { byId, must } from '../../../core/lists.ts';
import { refuse } from '../../../core/refusal.ts';
import { aimHealingCalls } from '../calls/attempts.ts';
import { characterIn } from '../calls/call.ts';
import { tagCharacter } from '../defeats.ts';
import { ticFacts } from '../facts.ts';
import { injure, whyNotInjure } from '../injury.ts';
import { injuryDuration } from '../inputs.ts';
import { ticCommand, type TicContext, type TicGame } from '../scope.ts';
import { standingDie } from '../sheets/dice.ts';
import { healStep } from '../sheets/recovery.ts';
import { rollIn, whyNotRecent } from './recent.ts';
import type { RecentRoll } from './state.ts';
import { suggestionsFor } from './suggestions.ts';

function findSuggestion(game: TicGame, input: { roll: string; suggestion: string }) {
  return suggestionsFor(game, rollIn(game, input.roll)).find(({ key }) => key === input.suggestion);
}

/** Writes a consequence into the ledger, tied to the roll's opponent if that is an NPC. */
function owe(
  game: TicGame,
  { owner: who, opponent }: RecentRoll,
  { kind, ...written }: Written & { kind: LedgerKind },
  context: TicContext,
): void {
  const toldIn = context.newId('e');
  const owed = { ...written, ...tieTo(byId(game.tic.npcs, opponent?.id)) };
  const item = addToLedger(game, { kind, character: who.id, ...owed, toldIn }, context);
  context.post({ kind: 'tic.consequence', who, ...owed, item, itemKind: kind }, { id: toldIn });
  context.created(item);
}

/** Applies one of a roll's suggestions, in the GM's own words if any are given. */
export const takeSuggestion = ticCommand({
  type: 'tic.takeSuggestion',
  by: 'gm',
  input: (fields) => ({
    roll: id,
    suggestion: z.string(),
    text: fields.optionalText,
    lasts: z._default(injuryDuration, 'healed'),
  }),
  guard(view, input) {
    const gone = whyNotRecent(view.game, input.roll);
    if (gone) return gone;
    const consequence = findSuggestion(view.game, input)?.consequence;
    if (!consequence) return refuse('stale', 'That suggestion is no longer on offer.');
    if (consequence.kind === 'injury') {
      return whyNotInjure(characterIn(view.game, consequence.character), consequence.choice);
    }
    return consequence.kind === 'story' && consequence.ledger ? whenLedgerFull(view) : null;
  },
  apply({ game }, input, context) {
    const roll = rollIn(game, input.roll);
    const { key, undoLabel, consequence } = must(findSuggestion(game, input));
    const typed = input.text ? { text: input.text } : null;
    roll.taken.push(key);

    if (consequence.kind === 'injury') {
      const { character, choice } = consequence;
      const cause =
        typed ?? ticFacts.written(roll.outcome === 'cost' ? 'price-of-a-tie' : 'roll-gone-wrong');
      injure(
        characterIn(game, character),
        { choice, steps: 1, lasts: input.lasts, cause },
        context,
      );
    } else if (consequence.kind === 'healing') {
      const { choice } = consequence;
      const die = characterIn(game, roll.who.id).sheet.dice[choice];
      healStep(die);
      context.post({ kind: 'tic.healed', who: roll.who, choice, to: standingDie(die) });
      aimHealingCalls(game, context);
    } else {
      const written = typed ?? consequence.written;
      const { ledger, strands } = consequence;
      if (strands) tagCharacter(game, characterIn(game, roll.owner.id), 'lost', true);
      if (ledger) owe(game, roll, { kind: ledger, ...written }, context);
      else context.post({ kind: 'tic.consequence', who: roll.owner, ...written });
    }
    return undoLabel;
  },
});
