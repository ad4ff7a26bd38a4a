// Between the library's items and the cards that a Markdown file holds.
import { byId } from '../core/lists.ts';
import { sameName } from '../core/phrases.ts';
import { DEFAULT_DANGER_LEVEL } from '../games/pips/terms.ts';
import { DEFAULT_STAKES, sameStakesDice, type StakesDice } from '../games/tic/stakes.ts';
import { FROM_FILE, type Library, type PreparedScene } from '../table/prep/shelves.ts';
import { blankNpc, type NpcPlan } from '../table/roster/plans.ts';
import { npcsInOrder } from '../table/roster/scene-cast.ts';
import { withPrints } from './edits.ts';
import { fromFileOf, type HeldNotes } from './leftovers.ts';
import { blankCard, type Card, type NotedNpc, type NotedPrep, type Updating } from './prep.ts';

const PLAIN_DICE: StakesDice = { stakes: DEFAULT_STAKES, choiceStakes: {} };

function ownDiceOf({ stakes, choiceStakes }: NpcPlan): StakesDice | null {
  return stakes === null ? null : { stakes, choiceStakes };
}

function cardOfNpc(plan: NpcPlan): Card {
  return { ...blankCard(plan.name), shown: plan.line, notes: plan.notes, dice: ownDiceOf(plan) };
}

function cardOfScene(scene: PreparedScene, { npcs }: Library): Card {
  const { plan, chapter = '' } = scene;
  const { title, game, notes, timeframe, dangers, dangerLevel, stakes, choiceStakes } = plan;
  const isPips = game === 'pips';
  const roles = npcsInOrder(scene).map(({ name, ...role }) =>
    'stakes' in role
      ? { name, hidden: false, dice: role }
      : { name: byId(npcs, role.npc)?.plan.name ?? name, hidden: role.hidden, dice: null },
  );
  return {
    ...blankCard(title),
    ...{ chapter, game, notes, timeframe, dangers },
    shown: plan.readAloud,
    npcs: roles,
    dice: isPips && sameStakesDice(plan, PLAIN_DICE) ? null : { stakes, choiceStakes },
    dangerLevel: isPips || dangerLevel !== DEFAULT_DANGER_LEVEL ? dangerLevel : null,
  };
}

/** All the text of a library. Its pictures, and the marks that play has left, are not text. */
export function prepOf(library: Library): NotedPrep {
  return {
    scenes: library.scenes.map((scene) => cardOfScene(scene, library)),
    npcs: library.npcs.map(({ plan }) => cardOfNpc(plan)),
    handouts: library.handouts.map(({ plan }) => ({ ...blankCard(plan.title), shown: plan.text })),
    pages: library.pages.map(({ plan }) => ({ title: plan.title, text: plan.text })),
  };
}

/** The notes of the scene, the NPC or the page that an item updates. */
export function heldNotesOf({ scenes, npcs, pages }: Library, { updates }: Updating): HeldNotes {
  const withNotes = byId(scenes, updates) ?? byId(npcs, updates);
  const page = byId(pages, updates);
  return {
    text: withNotes?.plan.notes ?? page?.plan.text ?? '',
    fromFile: (withNotes ?? page)?.fromFile,
  };
}

/** Adds a card for each NPC whom only a scene names, with the first dice that they are given. */
export function withNewcomers(prep: NotedPrep, library: Library): NotedPrep {
  const known = [
    ...prep.npcs.map(({ title }) => title),
    ...library.npcs.map(({ plan }) => plan.name),
  ];
  const names = new Set(known.map((name) => name.toLowerCase()));
  const newcomers = new Map<string, Card>();
  for (const { name, dice } of prep.scenes.flatMap(({ npcs }) => npcs)) {
    const key = name.toLowerCase();
    if (names.has(key)) continue;
    const card = newcomers.get(key) ?? blankCard(name);
    newcomers.set(key, { ...card, dice: card.dice ?? dice });
  }
  return { ...prep, npcs: [...prep.npcs, ...[...newcomers.values()].map(withPrints)] };
}

/**
 * A hidden NPC enters with the dice that the roster has for them. So one without dice, in the file or in
 * the roster, takes the first that they are hidden with. A scene that gives them others is warned of.
 */
export function withHiddenDice(prep: NotedPrep, library: Library): NotedPrep {
  const named = prep.scenes.flatMap(({ npcs }) => npcs);
  const hidden = named.filter((npc) => npc.hidden);
  const givenTo = ({ title }: Card, among = hidden) =>
    among.find(({ name, dice }) => dice && sameName(name, title))?.dice ?? null;
  const held = library.npcs.map(({ id, plan, fromFile = '' }) => ({
    ...cardOfNpc(plan),
    updates: id,
    prints: fromFile,
  }));
  const inFile = ({ title }: Card) => prep.npcs.some((card) => sameName(card.title, title));
  const gainingDice = held.filter((card) => !card.dice && givenTo(card) && !inFile(card));

  const npcs = [...prep.npcs, ...gainingDice].map((card) => {
    const before = byId(library.npcs, card.updates)?.plan;
    const own = card.dice ?? (before && ownDiceOf(before)) ?? givenTo(card);
    // A description does not cost a newcomer the dice that their first scene names.
    return { ...card, dice: own ?? (before ? null : givenTo(card, named)) };
  });
  const roster = [...npcs, ...held];

  function isOverruled({ name, hidden, dice }: NotedNpc): boolean {
    if (!hidden || !dice) return false;
    const usual = roster.find(({ title }) => sameName(title, name))?.dice;
    return !usual || !sameStakesDice(usual, dice);
  }

  const scenes = prep.scenes.map((card) => {
    const overruled = card.npcs.filter(isOverruled);
    const warnings = overruled.map(
      ({ name }) => `${name} is hidden, so will enter with their dice from the roster instead.`,
    );
    return {
      ...card,
      npcs: card.npcs.map((npc) => (overruled.includes(npc) ? { ...npc, dice: null } : npc)),
      warnings: [...card.warnings, ...warnings],
    };
  });
  return { ...prep, scenes, npcs };
}

/** A scene keeps no dice that are the roster's, but its preview still shows those that the file names. */
export function withNamedDice(scenes: Card[], inFile: Card[], roster: Library['npcs']): Card[] {
  function named(npc: NotedNpc, card: Card | undefined): NotedNpc {
    const dice = card?.npcs.find(({ name }) => sameName(name, npc.name))?.dice;
    if (npc.dice || !dice) return npc;
    const known = roster.find(({ plan }) => sameName(plan.name, npc.name));
    const usual = known && ownDiceOf(known.plan);
    return usual && sameStakesDice(usual, dice) ? { ...npc, dice } : npc;
  }
  return scenes.map((card, place) => ({
    ...card,
    npcs: card.npcs.map((npc) => named(npc, inFile[place])),
  }));
}

/**
 * The items of a scenes file. One that updates an item has that item's id, and keeps its picture
 * unless the file brings another.
 */
export function itemsOf(
  prep: NotedPrep,
  library: Library,
  pictureId: (name: string) => string | undefined,
): Library {
  let count = 0;
  const idOf = ({ updates }: { updates?: string }) => updates ?? `fromnotes${count++}`;
  const pictureOf = ({ picture }: Card) => (picture === null ? undefined : pictureId(picture));
  // A kept passage may have overflowed from its own item on to a page.
  const leftovers = [...prep.scenes, ...prep.npcs, ...prep.pages].flatMap(
    (item) => item.onlyInLibrary ?? [],
  );
  const kept = new Set(leftovers.flatMap(({ text }) => text.split('\n')));

  function sourceOf(item: Updating, text: string) {
    const prints = (item.prints ?? '') + fromFileOf(text, heldNotesOf(library, item), kept);
    return { fromFile: prints.slice(0, FROM_FILE.longest) };
  }

  const npcs = prep.npcs.map((card) => {
    const before = byId(library.npcs, card.updates)?.plan ?? blankNpc(card.title);
    const portrait = pictureOf(card) ?? before.portrait;
    const text = { name: card.title, line: card.shown, notes: card.notes };
    const plan = { ...before, ...card.dice, ...text, portrait };
    return { id: idOf(card), plan, ...sourceOf(card, card.notes) };
  });
  const roster = [...npcs, ...library.npcs];

  function sceneOf(card: Card): PreparedScene {
    const before = byId(library.scenes, card.updates)?.plan;
    const roles = card.npcs.map((npc) => {
      const known = roster.find(({ plan }) => sameName(plan.name, npc.name));
      const usual = known && ownDiceOf(known.plan);
      // Dice that are not the roster's hold for this scene only.
      const dice = npc.dice && !(usual && sameStakesDice(usual, npc.dice)) ? npc.dice : null;
      return { ...npc, npc: known?.id, dice: npc.hidden ? null : dice };
    });
    const { title, game, notes, timeframe, dangers, chapter } = card;
    return {
      id: idOf(card),
      plan: {
        ...{ title, game, notes, timeframe, dangers },
        ...(card.dice ?? PLAIN_DICE),
        readAloud: card.shown,
        picture: pictureOf(card) ?? before?.picture ?? null,
        dangerLevel: card.dangerLevel ?? DEFAULT_DANGER_LEVEL,
        // The cast stands here too, to give the order. Storing the scene fills in their dice.
        npcs: roles.flatMap(({ name, hidden, dice }) =>
          hidden ? [] : { name, ...(dice ?? PLAIN_DICE) },
        ),
      },
      cast: roles.flatMap(({ npc, name, hidden, dice }) => (dice ? [] : { npc, name, hidden })),
      ...(chapter && { chapter }),
      ...sourceOf(card, notes),
    };
  }

  return {
    scenes: prep.scenes.map(sceneOf),
    handouts: prep.handouts.map((card) => {
      const picture = pictureOf(card) ?? byId(library.handouts, card.updates)?.plan.picture ?? null;
      const plan = { title: card.title, text: card.shown, picture };
      return { id: idOf(card), plan, ...sourceOf(card, '') };
    }),
    npcs,
    pages: prep.pages.map((page) => ({
      id: idOf(page),
      plan: { title: page.title, text: page.text },
      ...sourceOf(page, page.text),
    })),
  };
}
