import * as z from 'zod/mini';
import { rulingBy } from '../../../core/actor.ts';
import { tag } from '../../../core/cast.ts';
import { mechanics, story, words } from '../../../core/entry.ts';
import { fact } from '../../../core/facts.ts';
import { id } from '../../../core/fields.ts';
import { countOf, listOf } from '../../../core/phrases.ts';
import { pipRollOf, pipsByDeducting, totalPips } from '../dice.ts';
import { isSpokenPrice, priceInWords } from '../facts.ts';
import { danger, dangerLevel, pips, price } from '../state.ts';
import { BARGAIN_FATES, BARGAIN_SIDES } from '../terms.ts';
import { actions, dice, level, result, who } from './parts.ts';

const BARGAIN_TALES = {
  fulfil: 'pays the devil',
  waive: 'is let off by the devil',
  carry: 'still owes the devil',
};

const side = z.enum(BARGAIN_SIDES);

export const openingEntries = [
  story(
    'pips.opened',
    {
      dangerLevel,
      timeframe: z.string(),
      dangers: z.array(z.string()),
      cards: z.optional(z.array(danger)),
      /** The characters, in turn order. */
      troupe: z.optional(z.array(z.object({ who, tags: z.array(tag) }))),
    },
    ({ dangerLevel, timeframe, dangers }) =>
      words(
        level(dangerLevel),
        timeframe && `Timeframe: ${timeframe}`,
        dangers.length > 0 && `Dangers: ${listOf(dangers)}`,
      ),
    {
      turnsScene: true,
      undoneAs: () => ({ kind: 'undo.withdrawn', what: 'dangers' }),
      tale: ({ dangerLevel, timeframe, dangers }) =>
        words(
          dangers.length > 0 ? `They face ${listOf(dangers)}` : level(dangerLevel),
          timeframe && `Timeframe: ${timeframe}`,
        ),
    },
  ),
  mechanics('pips.roll-called', {}, (_body, { gm }) => `${gm.subject} calls for pip dice`),
  mechanics('pips.rolled', { who, dice }, ({ who, dice }, { nameOf }) => {
    const roll = pipRollOf(dice);
    return words(
      `${nameOf(who)} rolls white ${roll.white.join(' and ')}, red ${roll.red}`,
      `Deducting gives ${totalPips(pipsByDeducting(roll))}, a bargain ${totalPips(roll.white)}.`,
    );
  }),
  mechanics(
    'pips.deducted',
    { who, pips },
    ({ who, pips }, { nameOf }) => `${nameOf(who)} deducts the red die, and has ${actions(pips)}`,
  ),
  mechanics(
    'pips.offered',
    { who, by: side, counter: z.boolean(), price, actions: z.int() },
    ({ who, by, counter, price, actions: count }, { gm }) => {
      const [maker, other] = by === 'gm' ? [gm.subject, who.name] : [who.name, 'the GM'];
      const offers = counter
        ? `makes ${other} a counter-offer`
        : `offers ${other} a devil's bargain`;
      return words(`${maker} ${offers} for ${countOf(count, 'action')}`, priceInWords(price));
    },
  ),
  mechanics(
    'pips.declined',
    { who, by: side, withdrawn: z.boolean() },
    ({ who, by, withdrawn }, { gm }) => {
      if (by === 'player') {
        return `${who.name} ${withdrawn ? 'withdraws their' : "turns down the GM's"} offer`;
      }
      return `${gm.subject} ${withdrawn ? `withdraws the offer to ${who.name}` : `declines ${who.name}'s offer`}`;
    },
  ),
  story(
    'pips.bargained',
    // `bargain` is its item in the ledger.
    { who, price, pips, bargain: z.optional(id), result },
    ({ who, price, pips, result = '' }, { nameOf }) =>
      words(
        `${nameOf(who)} strikes a devil's bargain, and has ${actions(pips)}`,
        priceInWords(price),
        result,
      ),
    {
      tone: 'bargain',
      tale: ({ who, price, result = '' }) => {
        const written = priceInWords(price);
        return words(`${who.name} strikes a devil's bargain${written && `: ${written}`}`, result);
      },
      highlight: () => 'debt',
    },
  ),
  mechanics('pips.invited-again', {}, () => 'Nobody has an action, so the devil asks once more'),
  story(
    'pips.settled',
    {
      who: z.nullable(who),
      text: z.string(),
      fact: z.optional(fact),
      fate: z.enum(BARGAIN_FATES),
      bargain: z.optional(id),
    },
    ({ who, fate, ...owed }, { gm, textOf }) => {
      const bargain = who ? `${who.name}'s bargain` : 'a bargain';
      const written = !isSpokenPrice(owed) && textOf(owed);
      if (fate === 'fulfil') return words(`The devil collects on ${bargain}`, written);
      return words(
        `${rulingBy(gm)}: ${bargain} is ${fate === 'carry' ? 'carried over' : 'waived'}`,
        written,
      );
    },
    {
      tone: 'bargain',
      tale: ({ who, fate, ...owed }, { textOf }) => {
        const told = `${who?.name ?? 'The cast'} ${BARGAIN_TALES[fate]}`;
        return isSpokenPrice(owed) ? `${told}.` : `${told}: ${textOf(owed)}`;
      },
      highlight: ({ fate }) => (fate === 'fulfil' ? 'debt' : null),
      removable: true,
    },
  ),
];
