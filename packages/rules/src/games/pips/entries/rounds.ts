import * as z from 'zod/mini';
import { mention, type Mention } from '../../../core/cast.ts';
import { folded, mechanics, story, words } from '../../../core/entry.ts';
import { coinSideOf } from '../dice.ts';
import { tellNobodyCanAct } from '../hands.ts';
import { dangerLevel, pips, progress } from '../state.ts';
import { ACTION_MARKS, THREAT_MARKS } from '../terms.ts';
import { actions, card, dice, names, result, threat, who, type ThreatMention } from './parts.ts';

const ACTION_VERDICTS = { full: 'works in full', partial: 'works in part', fails: 'fails' };
const THREAT_VERDICTS = { lands: 'lands', blunted: 'is blunted', stopped: 'is stopped' };
const DANGER_CHANGES = { appears: 'A new danger', defeated: 'Defeated', returns: 'Back in play' };

const DANGER_TALES = {
  appears: 'Now they face',
  defeated: 'They overcome',
  returns: 'Again they face',
};
const WITHDRAWN = { kind: 'undo.withdrawn', what: 'danger' };

function aimed({ danger, target }: ThreatMention): string {
  return target ? `${danger} against ${target.name}` : danger;
}

/** With "and", "fog against Bo and raiders" would read as if the fog were after the raiders too. */
function listThreats(threats: readonly ThreatMention[]): string {
  return threats.map(aimed).join('; ');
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

export const roundEntries = [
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
    if (who.byGm) {
      return `${gm.subject} ${out ? `sits ${who.name} out` : `brings ${who.name} back`}`;
    }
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

export const judgementEntries = [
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
        unanswered.length > 0 && `Likely to land: ${listThreats(unanswered)}.`,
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
    ({ threat, mark }) =>
      `The ${threatFrom(threat)} ${mark ? THREAT_VERDICTS[mark] : 'is open again'}`,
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
