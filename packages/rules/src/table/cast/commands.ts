import * as z from 'zod/mini';
import { mentionOf, tag, whyNotPlay } from '../../core/cast.ts';
import { id } from '../../core/fields.ts';
import { byId, must } from '../../core/lists.ts';
import { uniqueName } from '../../core/phrases.ts';
import { refuse, whenFull } from '../../core/refusal.ts';
import { pipHandOf } from '../../games/pips/hands.ts';
import { dropFromCalls } from '../../games/tic/calls/attempts.ts';
import { spread, type Spread } from '../../games/tic/inputs.ts';
import { newSheet } from '../../games/tic/sheets/dice.ts';
import { tagCharacter } from '../../games/tic/tags.ts';
import { refundIdleAssists } from '../../games/crossover/tic-assists.ts';
import { gameCommand, type TableContext } from '../scope.ts';
import type { Game } from '../state.ts';
import { claimCharacter, giveCharacter, whyNotTakeAnother } from './seating.ts';
import type { Character } from './state.ts';

/** Adds a character that nobody plays yet. */
export function addCharacter(
  game: Game,
  plan: { name: string; spread: Spread },
  context: TableContext,
): Character {
  const name = uniqueName(plan.name, game.characters);
  const sheet = newSheet(plan.spread);
  const character = { id: context.newId('c'), name, tags: [], retired: false, sheet };
  game.characters.push(character);
  return character;
}

/** A player takes the new character's dice. A GM's is ready-made, for someone to claim. */
const createCharacter = gameCommand({
  type: 'cast.create',
  by: 'seat',
  input: (fields) => ({ name: fields.name, spread }),
  guard: (view, _input, actor) =>
    (actor.role === 'gm' ? null : whyNotTakeAnother(view, actor)) ??
    whenFull(view.game.characters.length, view.limits.characters, 'characters'),
  apply({ game, table }, input, context) {
    const { id, name } = addCharacter(game, input, context);
    const readyMade = context.actor.role === 'gm';
    if (!readyMade) must(byId(table.seats, context.actor.seat)).character = id;
    context.post({ kind: 'cast.created', name, spread: input.spread, readyMade });
    context.created(id);
    return readyMade ? `the making of ${name}` : `${name} taking their dice`;
  },
});

const renameCharacter = gameCommand({
  type: 'cast.rename',
  by: 'seat',
  input: (fields) => ({ character: id, name: fields.name }),
  guard: ({ game }, { character }, actor) => whyNotPlay(game.characters, character, actor),
  apply({ game }, input, context) {
    const character = must(byId(game.characters, input.character));
    const from = character.name;
    const others = game.characters.filter((other) => other !== character);
    character.name = uniqueName(input.name, others);
    if (character.name !== from) context.post({ kind: 'cast.renamed', from, to: character.name });
    return `the renaming of ${from}`;
  },
});

const retireCharacter = gameCommand({
  type: 'cast.retire',
  by: 'seat',
  input: () => ({ character: id, retired: z._default(z.boolean(), true) }),
  guard({ game }, { character, retired }, actor) {
    const notTheirs = whyNotPlay(game.characters, character, actor);
    if (notTheirs) return notTheirs;
    if (byId(game.characters, character)?.retired === retired) {
      return refuse('stale', `That character is ${retired ? 'already' : 'not'} retired.`);
    }
    // A new character would be a new roll.
    if (!retired || actor.role === 'gm' || !pipHandOf(game, character)) return null;
    return refuse('not-now', 'Once their pip dice are rolled, only the GM can retire a character.');
  },
  apply(room, { retired, ...input }, context) {
    const character = must(byId(room.game.characters, input.character));
    character.retired = retired;
    if (retired) dropFromCalls(room.game, character.id);
    refundIdleAssists(room, context);
    context.post({ kind: 'cast.retired', who: mentionOf(character), retired });
    return `${character.name}'s ${retired ? 'retirement' : 'return'}`;
  },
});

const setTag = gameCommand({
  type: 'cast.tag',
  by: 'gm',
  input: () => ({ character: id, tag, on: z._default(z.boolean(), true) }),
  guard({ game }, input, actor) {
    const missing = whyNotPlay(game.characters, input.character, actor);
    if (missing) return missing;
    const { name, tags } = must(byId(game.characters, input.character));
    if (tags.includes(input.tag) !== input.on) return null;
    return refuse('stale', `${name} is ${input.on ? 'already' : 'not'} marked ${input.tag}.`);
  },
  apply(room, input, context) {
    const character = must(byId(room.game.characters, input.character));
    tagCharacter(room.game, character, input.tag, input.on);
    refundIdleAssists(room, context);
    context.post({ kind: 'cast.tagged', who: mentionOf(character), tag: input.tag, on: input.on });
    return `the change to ${character.name}'s tags`;
  },
});

export const castCommands = [
  createCharacter,
  claimCharacter,
  giveCharacter,
  renameCharacter,
  retireCharacter,
  setTag,
] as const;
