import { createFields } from '../core/fields.ts';
import type { RuleLimits } from '../core/limits.ts';
import { refuse, type Refusal } from '../core/refusal.ts';
import type { Game } from '../table/state.ts';

/** The rules add to what people type, as in "Sam (2)", so what is stored may be a little longer. */
const SLACK = 2;
const NAME_KEYS = ['name', 'title'];

function tooMuch(limit: number, what: string): Refusal {
  return refuse('limit', `This server allows at most ${limit.toLocaleString('en')} ${what}.`);
}

function firstOf<Item>(items: Item[], check: (item: Item) => Refusal | null): Refusal | null {
  for (const item of items) {
    const refusal = check(item);
    if (refusal) return refusal;
  }
  return null;
}

/**
 * Holds state and feed entries from a file to the limits that commands would have kept them to.
 * Their schemas cannot, because they must also read what was stored under other limits.
 */
export function excessFinder(limits: RuleLimits) {
  const { nameLength, textLength, characters, ledgerItems, listItems, formulaDice } = limits;
  const longestList = Math.max(characters, ledgerItems, listItems, formulaDice) * SLACK;
  const { optionalName, optionalText } = createFields({
    ...limits,
    nameLength: nameLength * SLACK,
    textLength: textLength * SLACK,
  });

  function inText(text: string, key: string): Refusal | null {
    const isName = NAME_KEYS.includes(key);
    const [field, limit] = isName ? [optionalName, nameLength] : [optionalText, textLength];
    if (text.length <= limit || field.safeParse(text).success) return null;
    return tooMuch(limit, `characters in a ${isName ? 'name' : 'text'}`);
  }

  function inValue(value: unknown, key = ''): Refusal | null {
    if (typeof value === 'string') return inText(value, key);
    if (typeof value !== 'object' || value === null) return null;
    const parts = Object.entries(value);
    if (parts.length > longestList) return tooMuch(longestList, 'items in a list');
    return firstOf(parts, ([name, part]) => inValue(part, name));
  }

  function inGame(game: Game): Refusal | null {
    const lists: [{ id: string }[], number, string][] = [
      [game.characters, characters, 'characters'],
      [game.ledger, ledgerItems, 'ledger items'],
      [game.tic.npcs, listItems, 'NPCs'],
      [game.pips.scene?.dangers ?? [], listItems, 'dangers'],
      [game.props.clocks, listItems, 'clocks'],
      [game.props.handouts, listItems, 'handouts'],
    ];
    return firstOf(lists, ([items, limit, things]) => {
      if (items.length > limit) return tooMuch(limit, things);
      const distinct = new Set(items.map(({ id }) => id)).size === items.length;
      return distinct ? null : refuse('invalid', `Two ${things} have the same id.`);
    });
  }

  return { inValue, inGame };
}
