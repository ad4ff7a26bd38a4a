import * as z from 'zod/mini';
import type { Actor } from '../core/actor.ts';
import {
  castMember,
  isClaimed,
  isGone,
  mention,
  mentionOf,
  tag,
  whyNotPlay,
  type Tag,
} from '../core/cast.ts';
import { replaces, whenUnseen } from '../core/edits.ts';
import { mechanics, story } from '../core/entry.ts';
import { id } from '../core/fields.ts';
import { byId, must } from '../core/lists.ts';
import { uniqueName } from '../core/phrases.ts';
import { refuse, whenFull, type Refusal } from '../core/refusal.ts';
import { refundIdleAssists } from '../games/crossover/tic-in-pip-scenes.ts';
import { pipHandOf } from '../games/pips/hands.ts';
import { dropFromCalls } from '../games/tic/calls/attempts.ts';
import { tagCharacter } from '../games/tic/defeats.ts';
import { spread, type Spread } from '../games/tic/inputs.ts';
import { newSheet } from '../games/tic/sheets/dice.ts';
import { sheet } from '../games/tic/state.ts';
import { tableFacts } from './facts.ts';
import { describeCharacter, identity, newIdentity } from './identity.ts';
import { gameCommand, tableCommand, type TableContext } from './scope.ts';
import type { Game } from './state.ts';
import type { RoomView } from './view.ts';

/** A character is not a seat: it can be unclaimed, change hands or retire. */
export const character = z.extend(castMember, { ...identity.shape, sheet });
export type Character = z.infer<typeof character>;

const TAG_CHANGES: Record<Tag, { on: string; off: string }> = {
  down: { on: 'is down', off: 'is back up' },
  fled: { on: 'has fled', off: 'comes back' },
  lost: { on: 'is lost', off: 'is found' },
  dead: { on: 'is dead', off: 'is alive after all' },
};

export const castEntries = [
  story(
    'cast.created',
    { name: z.string(), spread, readyMade: z.boolean() },
    ({ name, readyMade }) => `${name} ${readyMade ? 'is ready to be claimed' : 'enters the story'}`,
    { casting: true },
  ),
  mechanics(
    'cast.seated',
    { who: mention, player: z.nullable(z.string()) },
    ({ who, player }) => `${player ?? 'Nobody'} now plays ${who.name}`,
    { casting: true },
  ),
  story(
    'cast.renamed',
    { from: z.string(), to: z.string() },
    ({ from, to }) => `${from} is now called ${to}`,
    { casting: true },
  ),
  story(
    'cast.retired',
    { who: mention, retired: z.boolean() },
    ({ who, retired }) => `${who.name} ${retired ? 'leaves' : 'returns to'} the story`,
  ),
  story(
    'cast.tagged',
    { who: mention, tag, on: z.boolean() },
    ({ who, tag, on }) => `${who.name} ${TAG_CHANGES[tag][on ? 'on' : 'off']}`,
    {
      highlight({ tag, on }) {
        if (!on) return null;
        return tag === 'dead' ? 'death' : 'defeat';
      },
    },
  ),
];

export function claimableCharacters(view: RoomView): Character[] {
  return view.game.characters.filter((each) => !isGone(each) && !isClaimed(view, each));
}

function whyNotTakeAnother({ game }: RoomView, actor: Actor): Refusal | null {
  const current = byId(game.characters, actor.character);
  if (!current || isGone(current)) return null;
  return refuse('not-now', `You already play ${current.name}.`);
}

// Who sits where is not part of the game, so undo leaves these two alone.

const claimCharacter = tableCommand({
  type: 'cast.claim',
  by: 'seat',
  input: () => ({ character: id }),
  guard: (view, { character }, actor) =>
    byId(claimableCharacters(view), character)
      ? whyNotTakeAnother(view, actor)
      : refuse('stale', 'That character is no longer free.'),
  apply({ game, table }, input, context) {
    const seat = must(byId(table.seats, context.actor.seat));
    const who = mentionOf(must(byId(game.characters, input.character)));
    seat.character = who.id;
    context.post({ kind: 'cast.seated', who, player: seat.name });
  },
});

/** Hands a character to a seat, or to nobody. The seat's own character becomes free to claim. */
const giveCharacter = tableCommand({
  type: 'cast.give',
  by: 'gm',
  input: () => ({ character: id, seat: z.nullable(id) }),
  guard({ game, seats }, input) {
    const character = byId(game.characters, input.character);
    if (!character) return refuse('stale', 'That character is no longer in the cast.');
    if (input.seat === null) return null;
    if (character.retired) return refuse('not-now', `Bring ${character.name} back first.`);
    return byId(seats, input.seat) ? null : refuse('stale', 'That person has left the room.');
  },
  apply({ game, table }, input, context) {
    const who = mentionOf(must(byId(game.characters, input.character)));
    for (const seat of table.seats) {
      if (seat.id === input.seat) seat.character = who.id;
      else if (seat.character === who.id) seat.character = null;
    }
    context.post({ kind: 'cast.seated', who, player: byId(table.seats, input.seat)?.name ?? null });
  },
});

/** Adds a character that nobody plays yet. */
function addCharacter(
  game: Game,
  plan: { name: string; spread: Spread },
  context: TableContext,
): Character {
  const name = uniqueName(plan.name, game.characters);
  const sheet = newSheet(plan.spread);
  const character = {
    id: context.newId('c'),
    name,
    tags: [],
    retired: false,
    ...newIdentity(),
    sheet,
  };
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
    return tableFacts.of(readyMade ? 'ready-made' : 'taking-dice', { name });
  },
});

const renameCharacter = gameCommand({
  type: 'cast.rename',
  by: 'seat',
  whilePaused: true,
  input: (fields) => ({ character: id, name: fields.name, replaces }),
  guard: ({ game }, input, actor) =>
    whyNotPlay(game.characters, input.character, actor) ??
    whenUnseen(must(byId(game.characters, input.character)), input),
  apply({ game }, input, context) {
    const character = must(byId(game.characters, input.character));
    const from = character.name;
    const others = game.characters.filter((other) => other !== character);
    character.name = uniqueName(input.name, others);
    if (character.name !== from) context.post({ kind: 'cast.renamed', from, to: character.name });
    return tableFacts.of('renaming', { name: from });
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
    // A player could otherwise reroll their pips by making a new character.
    if (!retired || actor.role === 'gm' || !pipHandOf(game, character)) return null;
    return refuse('not-now', 'Once their pip dice are rolled, only the GM can retire a character.');
  },
  apply(room, { retired, ...input }, context) {
    const character = must(byId(room.game.characters, input.character));
    character.retired = retired;
    if (retired) dropFromCalls(room.game, character.id);
    refundIdleAssists(room, context);
    context.post({ kind: 'cast.retired', who: mentionOf(character), retired });
    return tableFacts.of(retired ? 'retirement' : 'return', { name: character.name });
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
    return tableFacts.of('tags', { name: character.name });
  },
});

export const castCommands = [
  createCharacter,
  claimCharacter,
  giveCharacter,
  renameCharacter,
  describeCharacter,
  retireCharacter,
  setTag,
] as const;
