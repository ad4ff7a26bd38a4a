import { mentionOf, TAGS, type Mention, type Tag } from '../../core/cast.ts';
import { addToLedger, whenLedgerFull } from '../../core/ledger.ts';
import { byId, removeById } from '../../core/lists.ts';
import { refuse, type Refusal } from '../../core/refusal.ts';
import { stepsBetween, type DieSize } from '../../dice/sizes.ts';
import { dropFromCalls } from './calls/attempts.ts';
import { CHOICE_NAMES, type Choice } from './choices.ts';
import { ticFacts } from './facts.ts';
import { injure } from './injury.ts';
import { DEFEAT_NAMES, type Defeat } from './inputs.ts';
import { breakNpc, stakesDiceOf } from './npcs.ts';
import type { TicCharacter, TicContext, TicGame, TicView } from './scope.ts';
import { standingDie } from './sheets/dice.ts';
import { stakesDieFor } from './stakes.ts';
import type { Npc } from './state.ts';

const DEFEAT_TAGS = { down: 'down', 'driven-off': 'fled', dead: 'dead' } as const;

/** Stands for an opponent who has no card. */
export const UNNAMED_OPPONENT: Mention = { id: 'opponent', name: 'The opponent' };

export function tellDefeat(defeat: Defeat): string {
  if (defeat.kind !== 'broken') return DEFEAT_NAMES[defeat.kind];
  return `Broken (${CHOICE_NAMES[defeat.choice]} to d${defeat.to})`;
}

/** The die that a Broken defeat would lower, or null for an opponent who has no card. */
export function dieToBreak(game: TicGame, loser: string | null, choice: Choice): DieSize | null {
  const npc = byId(game.tic.npcs, loser);
  if (npc) return stakesDieFor(stakesDiceOf(npc), choice);
  const character = byId(game.characters, loser);
  return character ? standingDie(character.sheet.dice[choice]) : null;
}

export function whyNotBreak(game: TicGame, loser: string | null, defeat: Defeat): Refusal | null {
  if (defeat.kind !== 'broken') return null;
  const size = dieToBreak(game, loser, defeat.choice);
  if (size === null || defeat.to < size) return null;
  return refuse('not-now', `That die is a d${size}, and Broken has to lower it.`);
}

export function whyNotDefeat(view: TicView, loser: string, defeat: Defeat): Refusal | null {
  const goesInLedger = defeat.kind === 'disarmed' && byId(view.game.characters, loser);
  return goesInLedger ? whenLedgerFull(view) : whyNotBreak(view.game, loser, defeat);
}

function defeatNpc(game: TicGame, npc: Npc, defeat: Defeat): void {
  if (defeat.kind === 'broken') return breakNpc(game.tic, npc, defeat.choice, defeat.to);
  const tag = defeat.kind === 'disarmed' ? defeat.kind : DEFEAT_TAGS[defeat.kind];
  if (!npc.tags.includes(tag)) npc.tags.push(tag);
}

function defeatCharacter(game: TicGame, loser: TicCharacter, defeat: Defeat, context: TicContext) {
  if (defeat.kind === 'broken') {
    const { choice, to } = defeat;
    const steps = stepsBetween(to, standingDie(loser.sheet.dice[choice]));
    injure(
      loser,
      { choice, steps, lasts: 'healed', cause: ticFacts.written('broken-in-a-fight') },
      context,
    );
  } else if (defeat.kind === 'disarmed') {
    const note = ticFacts.written('disarmed', { name: loser.name });
    addToLedger(game, { kind: 'note', character: loser.id, ...note }, context);
  } else {
    tagCharacter(game, loser, DEFEAT_TAGS[defeat.kind], true);
  }
}

/** Lands a defeat on an NPC, on a character, or on an opponent who exists only in the story. */
export function landDefeat(game: TicGame, loser: Mention, defeat: Defeat, context: TicContext) {
  context.post({ kind: 'tic.defeat', who: mentionOf(loser), defeat, pending: false });
  const npc = byId(game.tic.npcs, loser.id);
  const character = byId(game.characters, loser.id);
  if (npc) defeatNpc(game, npc, defeat);
  if (character) defeatCharacter(game, character, defeat, context);
}

export function strikeFromLedger(game: TicGame, item: string): void {
  removeById(game.ledger, item);
  removeById(game.tic.pendingDefeats, item);
}

export function tagCharacter(game: TicGame, character: TicCharacter, tag: Tag, on: boolean): void {
  character.tags = TAGS.filter((each) => (each === tag ? on : character.tags.includes(each)));
  if (on) dropFromCalls(game, character.id);
}
