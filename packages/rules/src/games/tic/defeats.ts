import { mentionOf, TAGS, type Mention, type Tag } from '../../core/cast.ts';
import { addToLedger, whenLedgerFull } from '../../core/ledger.ts';
import { byId, removeById } from '../../core/lists.ts';
import { refuse, type Refusal } from '../../core/refusal.ts';
import { stepsBetween, type DieSize } from '../../dice/sizes.ts';
import { aimHealingCalls, dropFromCalls } from './calls/attempts.ts';
import { CHOICE_NAMES, type Choice } from './choices.ts';
import { ticFacts } from './facts.ts';
import { injure } from './injury.ts';
import { DEFEAT_NAMES, type Defeat } from './inputs.ts';
import { setBroken, tagNpc } from './npcs.ts';
import type { DefeatMark, LandedDefeat } from './rolls/state.ts';
import type { TicCharacter, TicContext, TicGame, TicView } from './scope.ts';
import { setInjuries, standingDie } from './sheets/dice.ts';
import { stakesDieFor } from './stakes.ts';
import { stakesDiceOf } from './standing.ts';
import type { Npc } from './state.ts';

const DEFEAT_TAGS = { down: 'down', 'driven-off': 'fled', dead: 'dead' } as const;

/** Stands for an opponent who has no card. */
export const UNNAMED_OPPONENT: Mention = { id: 'opponent', name: 'The opponent' };

/** A name as it is written in mid-sentence. */
export function nameWithin({ id, name }: Mention): string {
  return id === UNNAMED_OPPONENT.id ? name.toLowerCase() : name;
}

export function tellDefeat(defeat: Defeat): string {
  if (defeat.kind !== 'broken') return DEFEAT_NAMES[defeat.kind];
  return `Broken (${CHOICE_NAMES[defeat.choice]} to d${defeat.to})`;
}

const DEFEAT_TALES = {
  down: 'beaten down',
  disarmed: 'disarmed or denied',
  'driven-off': 'driven off',
  dead: 'killed',
};

/** Finishes "Zanni is …", without the names of rules or the sizes of dice. */
export function defeatTale(defeat: Defeat): string {
  if (defeat.kind !== 'broken') return DEFEAT_TALES[defeat.kind];
  return `left with their ${CHOICE_NAMES[defeat.choice]} Broken`;
}

/** The die that a Broken defeat would lower, or null for an opponent who has no card. */
export function dieToBreak(game: TicGame, loser: string | null, choice: Choice): DieSize | null {
  const npc = byId(game.tic.npcs, loser);
  if (npc) return stakesDieFor(stakesDiceOf(game.tic, npc), choice);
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

const BROKEN_IN_A_FIGHT = ticFacts.of('broken-in-a-fight').kind;

function defeatNpc({ tic }: TicGame, npc: Npc, defeat: Defeat): DefeatMark | null {
  if (defeat.kind === 'broken') {
    const before = npc.broken[defeat.choice] ?? null;
    setBroken(tic, npc, defeat.choice, defeat.to);
    return { kind: 'broken', choice: defeat.choice, before };
  }
  const tag = defeat.kind === 'disarmed' ? defeat.kind : DEFEAT_TAGS[defeat.kind];
  if (npc.tags.includes(tag)) return null;
  const { opponent, pickedForOpponent: picked } = tic;
  tagNpc(tic, npc, [...npc.tags, tag]);
  return { kind: 'tag', tag, ...(tic.opponent !== opponent && { faced: { picked } }) };
}

export function tagOfDefeat({ kind }: Defeat): Tag | null {
  return kind === 'broken' || kind === 'disarmed' ? null : DEFEAT_TAGS[kind];
}

function defeatCharacter(
  game: TicGame,
  loser: TicCharacter,
  defeat: Defeat,
  context: TicContext,
): DefeatMark | null {
  if (defeat.kind === 'broken') {
    const { choice, to } = defeat;
    const steps = stepsBetween(to, standingDie(loser.sheet.dice[choice]));
    const cause = ticFacts.written('broken-in-a-fight');
    injure(loser, { choice, steps, lasts: 'healed', cause }, context);
    return { kind: 'injuries', choice, steps };
  }
  if (defeat.kind === 'disarmed') {
    const note = ticFacts.written('disarmed', { name: loser.name });
    const item = addToLedger(game, { kind: 'note', character: loser.id, ...note }, context);
    return { kind: 'ledger', item };
  }
  const tag = DEFEAT_TAGS[defeat.kind];
  if (loser.tags.includes(tag)) return null;
  tagCharacter(game, loser, tag, true);
  return { kind: 'tag', tag };
}

/** Lands a defeat on an NPC, on a character, or on an opponent who exists only in the story. */
export function landDefeat(game: TicGame, loser: Mention, defeat: Defeat, context: TicContext) {
  context.post({ kind: 'tic.defeat', who: mentionOf(loser), defeat, pending: false });
  const npc = byId(game.tic.npcs, loser.id);
  if (npc) return defeatNpc(game, npc, defeat);
  const character = byId(game.characters, loser.id);
  return character ? defeatCharacter(game, character, defeat, context) : null;
}

function restoreNpc({ tic }: TicGame, npc: Npc, mark: DefeatMark): void {
  if (mark.kind === 'tag') npc.tags = npc.tags.filter((tag) => tag !== mark.tag);
  // A die that has been healed since stays whole.
  if (mark.kind === 'broken' && npc.broken[mark.choice]) {
    setBroken(tic, npc, mark.choice, mark.before);
  }
}

function restoreCharacter(character: TicCharacter, mark: DefeatMark): void {
  if (mark.kind === 'tag') character.tags = character.tags.filter((tag) => tag !== mark.tag);
  if (mark.kind !== 'injuries') return;
  const die = character.sheet.dice[mark.choice];
  const lifted = die.injuries
    .filter(({ fact }) => fact?.kind === BROKEN_IN_A_FIGHT)
    .slice(-mark.steps);
  const others = die.injuries.filter((injury) => !lifted.includes(injury));
  setInjuries(die, others);
}

/** Takes away what is left of a defeat, and nothing that the loser had before it. */
export function liftDefeat(game: TicGame, landed: LandedDefeat, context: TicContext): void {
  const { who, defeat, mark } = landed;
  context.post({ kind: 'ruling.defeat-lifted', who, defeat });
  if (!mark) return;
  const npc = byId(game.tic.npcs, who.id);
  const character = byId(game.characters, who.id);
  if (mark.kind === 'ledger') strikeFromLedger(game, mark.item);
  if (npc) restoreNpc(game, npc, mark);
  if (character) restoreCharacter(character, mark);
  aimHealingCalls(game, context);
}

export function strikeFromLedger(game: TicGame, item: string): void {
  removeById(game.ledger, item);
  removeById(game.tic.pendingDefeats, item);
}

export function tagCharacter(game: TicGame, character: TicCharacter, tag: Tag, on: boolean): void {
  character.tags = TAGS.filter((each) => (each === tag ? on : character.tags.includes(each)));
  if (on) dropFromCalls(game, character.id);
}
