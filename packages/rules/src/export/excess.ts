import { fitsIn } from '../core/fields.ts';
import type { RuleLimits } from '../core/limits.ts';
import type { Place } from '../core/place.ts';
import { longTextIn } from '../engine/text-limit.ts';
import { CHOICES } from '../games/tic/choices.ts';
import { MOST_DAYS } from '../games/tic/healing.ts';
import type { PortableRoom } from './portable.ts';

// A file is held to the limits that commands would have kept it to. The schemas of the state cannot
// do that, because they must also read what was stored under other limits.

/** The rules add to what people type and list, so what is stored may be larger than any command. */
const SLACK = 3;
/** However low the limits are, there are the rules' own names, sentences and lists. */
export const OWN_NAME_LENGTH = 20;
const OWN_TEXT_LENGTH = 200;
const OWN_LIST_ITEMS = 50;
const NAME_KEYS = ['name', 'title'];

/** Far above real play, and far enough below 2^31 for a full feed to be played on top of it. */
const COUNTER_HEADSTART = 1_000_000_000;

function tooMuch(place: Place, limit: number, what: string): never {
  const allowed = `${limit.toLocaleString('en')} ${what}`;
  return place.refuse('limit', `is past a limit: this server allows at most ${allowed}`);
}

type Visit = (value: unknown, key: string, place: Place) => void;

/** Visits each list or record before its parts, which it does not reach if `visit` throws. */
function walk(value: unknown, place: Place, visit: Visit, key = ''): void {
  visit(value, key, place);
  if (typeof value !== 'object' || value === null) return;
  for (const [name, part] of Object.entries(value)) walk(part, place.at(name), visit, name);
}

function sizeOf(value: object): number {
  return Array.isArray(value) ? value.length : Object.keys(value).length;
}

/** Checks the length of every list and text in a value, which need not have been parsed yet. */
export function checkLengths(value: unknown, limits: RuleLimits, root: Place): void {
  const { nameLength, textLength, seats, ledgerItems, listItems, formulaDice } = limits;
  const longestName = nameLength * SLACK + OWN_NAME_LENGTH;
  const longestText = Math.max(textLength, longestName) * SLACK + OWN_TEXT_LENGTH;
  // One command can heal every die of the cast, or end an injury on each.
  const diceOfCast = limits.characters * CHOICES.length;
  const longestList =
    Math.max(diceOfCast, seats, ledgerItems, listItems, formulaDice, OWN_LIST_ITEMS) * SLACK;

  walk(value, root, (part, key, place) => {
    if (typeof part === 'object' && part !== null) {
      if (sizeOf(part) > longestList) tooMuch(place, longestList, 'items in a list');
    } else if (typeof part === 'string' && NAME_KEYS.includes(key)) {
      if (!fitsIn(part, longestName)) tooMuch(place, nameLength, 'characters in a name');
    } else if (typeof part === 'string' && !fitsIn(part, longestText)) {
      tooMuch(place, textLength, 'characters in a text');
    }
  });
}

/** Checks the lists that commands keep to a limit of their own. */
export function checkCounts({ game, safety }: PortableRoom, limits: RuleLimits, root: Place): void {
  function atMost(limit: number, things: string, items: readonly unknown[], path: string): void {
    if (items.length > limit) tooMuch(root.at(path), limit, things);
  }

  const { listItems, tableText } = limits;
  if (longTextIn([game, safety]) > tableText * SLACK) {
    tooMuch(root.at('game'), tableText, 'characters in the long texts on a table');
  }
  const dangers = [...(game.pips.scene?.dangers ?? []), ...game.secrets.pips.hiddenDangers];
  atMost(limits.characters, 'characters', game.characters, 'game.characters');
  atMost(limits.ledgerItems, 'ledger items', game.ledger, 'game.ledger');
  atMost(listItems, 'open calls', game.tic.calls, 'game.tic.calls');
  atMost(listItems, 'NPCs', game.tic.npcs, 'game.tic.npcs');
  atMost(listItems, 'NPCs off stage', game.secrets.offStage, 'game.secrets.offStage');
  atMost(listItems, 'dangers, hidden ones included', dangers, 'game.pips.scene.dangers');
  atMost(listItems, 'clocks', [...game.props.clocks, ...game.secrets.clocks], 'game.props.clocks');
  atMost(listItems, 'handouts', game.props.handouts, 'game.props.handouts');
  atMost(listItems, 'lines and veils', safety.boundaries, 'safety.boundaries');
}

/**
 * Checks every number in a game. Play could pass any fixed maximum, and its export would then be
 * refused. So the maximum grows with the feed, by the most that one entry can add to a counter.
 */
export function checkCounters({ game }: PortableRoom, feedEntries: number, root: Place): void {
  const highest = COUNTER_HEADSTART + feedEntries * MOST_DAYS;
  walk(game, root.at('game'), (part, _key, place) => {
    if (typeof part !== 'number' || (part >= 0 && part <= highest)) return;
    place.refuse('invalid', `must be from 0 to ${highest.toLocaleString('en')}`);
  });
}
