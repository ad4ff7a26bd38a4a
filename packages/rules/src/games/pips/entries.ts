import * as z from 'zod/mini';
import type { GmCredit } from '../../core/actor.ts';
import { mention, tag, type Mention } from '../../core/cast.ts';
import { folded, mechanics, story, words, type BodyOf } from '../../core/entry.ts';
import { fact } from '../../core/facts.ts';
import { id } from '../../core/fields.ts';
import { countOf, listOf } from '../../core/phrases.ts';
import { rolledDie } from '../../dice/sizes.ts';
import { coinSideOf, pipRollOf, pipsByDeducting, totalPips, type Pips } from './dice.ts';
import { priceInWords } from './facts.ts';
import { tellNobodyCanAct } from './hands.ts';
import { danger, dangerLevel, options, pips, price, progress } from './state.ts';
import {
  ACTION_MARKS,
  BARGAIN_FATES,
  BARGAIN_SIDES,
  DANGER_LEVEL_NAMES,
  THREAT_MARKS,
  type DangerLevel,
} from './terms.ts';

const ACTION_VERDICTS = { full: 'works in full', partial: 'works in part', fails: 'fails' };
const THREAT_VERDICTS = { lands: 'lands', blunted: 'is blunted', stopped: 'is stopped' };
const DANGER_CHANGES = { appears: 'A new danger', defeated: 'Defeated', returns: 'Back in play' };

const DANGER_TALES = {
  appears: 'Now they face',
  defeated: 'They overcome',
  returns: 'Again they face',
};
const BARGAIN_TALES = {
  fulfil: 'pays the devil',
  waive: 'is let off by the devil',
  carry: 'still owes the devil',
};
const WITHDRAWN = { kind: 'undo.withdrawn', what: 'danger' };

const who = mention;
const dice = z.array(rolledDie);
/** The GM's line on what came of it. */
const result = z.optional(z.string());
const side = z.enum(BARGAIN_SIDES);
/** A danger as it then stood, from which a replay draws it. */
const card = z.optional(danger);
/** `danger` is a name, which two may share, and `source` is that danger's id. */
const threat = z.object({
  danger: z.string(),
  source: z.optional(id),
  target: z.nullable(mention),
});
export type ThreatMention = z.infer<typeof threat>;

function actions(pips: Pips): string {
  return pips.length === 0 ? 'no actions' : countOf(totalPips(pips), 'action');
}

function level(dangerLevel: DangerLevel): string {
  return `Danger Level ${dangerLevel}, ${DANGER_LEVEL_NAMES[dangerLevel].toLowerCase()}`;
}

function names(characters: readonly Mention[]): string {
  return listOf(characters.map(({ name }) => name));
}

function ruling({ name }: GmCredit): string {
  return name === null ? 'GM ruling' : `${name}'s ruling`;
}

function aimed({ danger, target }: ThreatMention): string {
  return target ? `${danger} against ${target.name}` : danger;
}

/** No verb follows a danger's name, which may be a plural: "Boarding troops". */
function threatFrom({ danger, target }: ThreatMention): string {
  return `threat${target ? ` to ${target.name}` : ''} from ${danger}`;
}

function deed(actor: Mention, counters: ThreatMention | null): string {
  if (!counters) return 'acts';
  const ally = counters.target && counters.target.id !== actor.id ? counters.target.name : null;
  return `counters ${counters.danger}${ally ? ` to protect ${ally}` : ''}`;
}

const openingEntries = [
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
      if (by === 'player')
        return `${who.name} ${withdrawn ? 'withdraws their' : "turns down the GM's"} offer`;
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
      tale: ({ who, price, result = '' }) =>
        words(`${who.name} strikes a devil's bargain: ${priceInWords(price)}`, result),
      highlight: () => 'debt',
    },
  ),
  mechanics('pips.invited-again', {}, () => 'Nobody has an action, so the devil asks once more'),
  story(
    'pips.settled',
    { who: z.nullable(who), text: z.string(), fact: z.optional(fact), fate: z.enum(BARGAIN_FATES) },
    ({ who, fate, ...owed }, { gm, textOf }) => {
      const bargain = who ? `${who.name}'s bargain` : 'a bargain';
      if (fate === 'fulfil') return words(`The devil collects on ${bargain}`, textOf(owed));
      return words(
        `${ruling(gm)}: ${bargain} is ${fate === 'carry' ? 'carried over' : 'waived'}`,
        textOf(owed),
      );
    },
    {
      tone: 'bargain',
      tale: ({ who, fate, ...owed }, { textOf }) =>
        `${who?.name ?? 'The cast'} ${BARGAIN_TALES[fate]}: ${textOf(owed)}`,
      highlight: ({ fate }) => (fate === 'fulfil' ? 'debt' : null),
    },
  ),
];

const roundEntries = [
  mechanics(
    'pips.round',
    { round: z.int(), dangerLevel, without: z.array(mention) },
    ({ round, without }) =>
      words(
        `Round ${round}: the dangers act`,
        without.length > 0 && `It begins without ${names(without)}.`,
      ),
    { takesStage: true, divides: true },
  ),
  story(
    'pips.threatened',
    { threat, text: z.string(), revealed: z.boolean(), card },
    ({ threat, text, revealed }) => {
      // No verb follows the name, which may be a plural: "Boarding troops".
      const target = threat.target ? ` to ${threat.target.name}` : '';
      return words(`A threat${target}${revealed ? ', out of hiding' : ''}: ${threat.danger}`, text);
    },
    {
      tone: 'threat',
      tale: ({ threat, text, revealed }) =>
        words(`${revealed ? 'Out of hiding comes' : 'There is'} a ${threatFrom(threat)}`, text),
      undoneAs: ({ revealed }) => (revealed ? WITHDRAWN : null),
    },
  ),
  mechanics('pips.players-act', { again: z.optional(z.literal(true)) }, ({ again }) =>
    again ? 'The round goes back to the players' : 'The players answer',
  ),
  story(
    'pips.acted',
    { who, text: z.string(), counters: z.nullable(threat), pips, result },
    ({ who, text, counters, pips, result = '' }, { nameOf }) =>
      words(`${nameOf(who)} ${deed(who, counters)}; ${actions(pips)} left`, text, result),
    {
      tone: 'action',
      tale({ who, text, counters, result = '' }) {
        if (!text && !counters && !result) return null;
        return words(`${who.name} ${deed(who, counters)}${text && `: ${text}`}`, result);
      },
    },
  ),
  story(
    'pips.assisted',
    { who, pips },
    ({ who, pips }, { nameOf }) => `${nameOf(who)} spends a pip to assist; ${actions(pips)} left`,
    { ...folded, tone: 'action' },
  ),
  mechanics(
    'pips.passed',
    { who, burnt: z.boolean(), pips },
    ({ who, burnt, pips }, { nameOf }) => {
      const passes = burnt ? 'passes and burns a pip' : 'passes';
      return `${nameOf(who)} ${passes}; ${actions(pips)} left`;
    },
  ),
  mechanics(
    'pips.skipped',
    { who, pips },
    ({ who, pips }, { gm }) => `${gm.subject} skips ${who.name}; ${actions(pips)} left`,
  ),
  mechanics('pips.sat-out', { who, out: z.boolean() }, ({ who, out }, { gm }) => {
    if (who.byGm)
      return `${gm.subject} ${out ? `sits ${who.name} out` : `brings ${who.name} back`}`;
    return `${who.name} ${out ? 'sits out' : 'comes back into the scene'}`;
  }),
  mechanics(
    'pips.taken-back',
    { who, pips, refund: z.optional(z.literal(true)) },
    ({ who, pips, refund }, { gm }) => {
      const left = `${actions(pips)} left`;
      if (refund) return `${who.name}'s help comes to no roll, so the pip is returned; ${left}`;
      if (who.byGm) return `${gm.subject} takes back ${who.name}'s turn; ${left}`;
      return `${who.name} takes back their turn; ${left}`;
    },
    { corrects: true },
  ),
];

const judgementEntries = [
  mechanics(
    'pips.judgement',
    {
      round: z.int(),
      unanswered: z.array(threat),
      last: z.boolean(),
      /** At the last Judgement, those who are out of the scene with pips in hand. */
      out: z.optional(z.array(mention)),
    },
    ({ round, unanswered, last, out = [] }) =>
      words(
        `Judgement of round ${round}`,
        unanswered.length > 0 && `Likely to land: ${listOf(unanswered.map(aimed))}.`,
        last && `${tellNobodyCanAct(out)}.`,
      ),
    { divides: true },
  ),
  story(
    'pips.action-marked',
    { who, mark: z.nullable(z.enum(ACTION_MARKS)), counters: z.optional(threat) },
    ({ who, mark }) => `${who.name}'s action ${mark ? ACTION_VERDICTS[mark] : 'is open again'}`,
    {
      tone: 'action',
      tale({ who, mark, counters }) {
        const action = counters ? `move against ${counters.danger}` : 'action';
        return mark && `${who.name}'s ${action} ${ACTION_VERDICTS[mark]}`;
      },
    },
  ),
  story(
    'pips.threat-marked',
    { threat, mark: z.nullable(z.enum(THREAT_MARKS)) },
    ({ threat, mark }) => `${aimed(threat)} ${mark ? THREAT_VERDICTS[mark] : 'is open again'}`,
    {
      tone: 'threat',
      tale: ({ threat, mark }) => mark && `The ${threatFrom(threat)} ${THREAT_VERDICTS[mark]}`,
    },
  ),
  mechanics(
    'pips.coin',
    { dice },
    ({ dice }, { gm }) => `${gm.subject} tosses a coin: ${coinSideOf(dice)}`,
  ),
  story(
    'pips.danger',
    { name: z.string(), change: z.enum(['appears', 'defeated', 'returns']), card },
    ({ name, change }) => `${DANGER_CHANGES[change]}: ${name}`,
    {
      tale: ({ name, change }) => `${DANGER_TALES[change]} ${name}`,
      highlight: ({ change }) => (change === 'defeated' ? 'defeat' : null),
      undoneAs: ({ change }) => (change === 'appears' ? WITHDRAWN : null),
    },
  ),
  mechanics(
    'danger.progress',
    { name: z.string(), progress: z.nullable(progress), card },
    ({ name, progress }) =>
      progress
        ? `Progress against ${name}: ${progress.filled} of ${progress.segments}`
        : `Progress against ${name} is no longer tracked`,
  ),
];

const rulingEntries = [
  mechanics(
    'pips.pips-set',
    { who, from: z.int(), pips },
    ({ who, from, pips }, { gm }) => `${ruling(gm)}: ${who.name} has ${actions(pips)}, not ${from}`,
  ),
  mechanics(
    'pips.level-set',
    { dangerLevel, fromNextRound: z.boolean() },
    (entry) =>
      `${entry.fromNextRound ? 'From the next round' : 'Now'}: ${level(entry.dangerLevel)}`,
  ),
  mechanics('pips.timeframe-set', { timeframe: z.string() }, ({ timeframe }) =>
    timeframe ? `Timeframe: ${timeframe}` : 'The timeframe is open',
  ),
  mechanics(
    'pips.order-set',
    { order: z.array(mention) },
    ({ order }) => `The turn order is now ${names(order)}`,
  ),
  mechanics('pips.options-set', { options }, ({ options }) => {
    const order = options.order === 'any' ? 'any order' : 'seat order';
    const passing = options.passing === 'free' ? 'is free' : 'burns a pip';
    return `Players act in ${order}, and passing ${passing}`;
  }),
];

/** Wherever an entry has `pips`, they are the dice that its character has left. */
export const pipsEntries = [
  ...openingEntries,
  ...roundEntries,
  ...judgementEntries,
  ...rulingEntries,
];
export type PipsEntry = BodyOf<typeof pipsEntries>;
