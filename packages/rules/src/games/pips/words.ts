import { nameOf, type Mention } from '../../core/cast.ts';
import type { Words } from '../../core/entry.ts';
import { countOf, listOf } from '../../core/phrases.ts';
import type { RolledDie } from '../../dice/sizes.ts';
import { pipsByDeducting, totalPips, type PipRoll, type Pips } from './dice.ts';
import type { PipsEntry, ThreatMention } from './entries.ts';
import { priceInWords } from './price.ts';
import { DANGER_LEVEL_NAMES, type DangerLevel } from './terms.ts';

type Entry<What extends string> = Extract<PipsEntry, { kind: `pips.${What}` }>;

const ACTION_VERDICTS = { full: 'works in full', partial: 'works in part', fails: 'fails' };
const THREAT_VERDICTS = { lands: 'lands', blunted: 'is blunted', stopped: 'is stopped' };
const DANGER_CHANGES = { appears: 'A new danger', defeated: 'Defeated', returns: 'Back in play' };

/** Reads the dice of a `pips.rolled` entry: white, white, red. */
export function pipRollOf(dice: readonly RolledDie[]): PipRoll {
  const [first = 0, second = 0, red = 0] = dice.map(({ face }) => face);
  return { white: [first, second], red };
}

export function coinSideOf(dice: readonly RolledDie[]): 'heads' | 'tails' {
  return dice[0]?.face === 1 ? 'heads' : 'tails';
}

function say(headline: string, ...details: (string | false)[]): Words {
  return { headline, details: details.filter((detail) => detail !== false).filter(Boolean) };
}

function actions(pips: Pips): string {
  return pips.length === 0 ? 'no actions' : countOf(totalPips(pips), 'action');
}

function level(dangerLevel: DangerLevel): string {
  return `Danger Level ${dangerLevel}, ${DANGER_LEVEL_NAMES[dangerLevel].toLowerCase()}`;
}

function names(characters: readonly Mention[]): string {
  return listOf(characters.map(({ name }) => name));
}

function aimed({ danger, target }: ThreatMention): string {
  return target ? `${danger} against ${target.name}` : danger;
}

function rolledWords({ who, dice }: Entry<'rolled'>): Words {
  const roll = pipRollOf(dice);
  return say(
    `${nameOf(who)} rolls white ${roll.white.join(' and ')}, red ${roll.red}`,
    `Deducting gives ${totalPips(pipsByDeducting(roll))}, a bargain ${totalPips(roll.white)}.`,
  );
}

function offeredWords({ who, by, counter, price, actions: count }: Entry<'offered'>): Words {
  const [maker, other] = by === 'gm' ? ['The GM', who.name] : [who.name, 'the GM'];
  const offers = counter ? `makes ${other} a counter-offer` : `offers ${other} a devil's bargain`;
  return say(`${maker} ${offers} for ${countOf(count, 'action')}`, priceInWords(price));
}

function declinedWords({ who, by, withdrawn }: Entry<'declined'>): Words {
  if (by === 'player') {
    return say(`${who.name} ${withdrawn ? 'withdraws their' : "turns down the GM's"} offer`);
  }
  return say(
    `The GM ${withdrawn ? `withdraws the offer to ${who.name}` : `declines ${who.name}'s offer`}`,
  );
}

function settledWords({ who, text, fate }: Entry<'settled'>): Words {
  const bargain = who ? `${who.name}'s bargain` : 'a bargain';
  if (fate === 'fulfil') return say(`The devil collects on ${bargain}`, text);
  return say(`GM ruling: ${bargain} is ${fate === 'carry' ? 'carried over' : 'waived'}`, text);
}

function threatenedWords({ threat, text, revealed }: Entry<'threatened'>): Words {
  // No verb follows the name, which may be a plural: "Boarding troops".
  const target = threat.target ? ` to ${threat.target.name}` : '';
  return say(`A threat${target}${revealed ? ', out of hiding' : ''}: ${threat.danger}`, text);
}

function actedWords({ who, text, counters, pips }: Entry<'acted'>): Words {
  const ally = counters?.target && counters.target.id !== who.id ? counters.target.name : null;
  const deed = counters ? `counters ${counters.danger}` : 'acts';
  return say(
    `${nameOf(who)} ${deed}${ally ? ` to protect ${ally}` : ''}; ${actions(pips)} left`,
    text,
  );
}

function judgementWords({ round, unanswered, last }: Entry<'judgement'>): Words {
  return say(
    `Judgement of round ${round}`,
    unanswered.length > 0 && `Likely to land: ${listOf(unanswered.map(aimed))}.`,
    last && 'Nobody has a pip left.',
  );
}

function satOutWords({ who, out }: Extract<PipsEntry, { kind: 'pips.sat-out' }>): Words {
  if (who.byGm) return say(out ? `The GM sits ${who.name} out` : `The GM brings ${who.name} back`);
  return say(`${who.name} ${out ? 'sits out' : 'comes back into the scene'}`);
}

export function pipsWords(entry: PipsEntry): Words {
  switch (entry.kind) {
    case 'pips.opened':
      return say(
        level(entry.dangerLevel),
        entry.timeframe && `Timeframe: ${entry.timeframe}`,
        entry.dangers.length > 0 && `Dangers: ${listOf(entry.dangers)}`,
      );
    case 'pips.roll-called':
      return say('The GM calls for pip dice');
    case 'pips.rolled':
      return rolledWords(entry);
    case 'pips.deducted':
      return say(`${nameOf(entry.who)} deducts the red die, and has ${actions(entry.pips)}`);
    case 'pips.offered':
      return offeredWords(entry);
    case 'pips.declined':
      return declinedWords(entry);
    case 'pips.bargained':
      return say(
        `${nameOf(entry.who)} strikes a devil's bargain, and has ${actions(entry.pips)}`,
        priceInWords(entry.price),
      );
    case 'pips.invited-again':
      return say('Nobody has an action, so the devil asks once more');
    case 'pips.settled':
      return settledWords(entry);
    case 'pips.round':
      return say(
        `Round ${entry.round}: the dangers act`,
        entry.without.length > 0 && `It begins without ${names(entry.without)}.`,
      );
    case 'pips.threatened':
      return threatenedWords(entry);
    case 'pips.players-act':
      return say('The players answer');
    case 'pips.acted':
      return actedWords(entry);
    case 'pips.assisted':
      return say(`${nameOf(entry.who)} spends a pip to assist; ${actions(entry.pips)} left`);
    case 'pips.passed': {
      const passes = entry.burnt ? 'passes and burns a pip' : 'passes';
      return say(`${nameOf(entry.who)} ${passes}; ${actions(entry.pips)} left`);
    }
    case 'pips.skipped':
      return say(`The GM skips ${entry.who.name}; ${actions(entry.pips)} left`);
    case 'pips.sat-out':
      return satOutWords(entry);
    case 'pips.taken-back':
      return say(`${nameOf(entry.who)} takes back their turn; ${actions(entry.pips)} left`);
    case 'pips.judgement':
      return judgementWords(entry);
    case 'pips.action-marked': {
      const verdict = entry.mark ? ACTION_VERDICTS[entry.mark] : 'is open again';
      return say(`${entry.who.name}'s action ${verdict}`);
    }
    case 'pips.threat-marked':
      return say(
        `${aimed(entry.threat)} ${entry.mark ? THREAT_VERDICTS[entry.mark] : 'is open again'}`,
      );
    case 'pips.coin':
      return say(`The GM tosses a coin: ${coinSideOf(entry.dice)}`);
    case 'pips.danger':
      return say(`${DANGER_CHANGES[entry.change]}: ${entry.name}`);
    case 'pips.pips-set':
      return say(`GM ruling: ${entry.who.name} has ${actions(entry.pips)}, not ${entry.from}`);
    case 'pips.level-set':
      return say(
        `${entry.fromNextRound ? 'From the next round' : 'Now'}: ${level(entry.dangerLevel)}`,
      );
    case 'pips.timeframe-set':
      return say(entry.timeframe ? `Timeframe: ${entry.timeframe}` : 'The timeframe is open');
    case 'pips.order-set':
      return say(`The turn order is now ${names(entry.order)}`);
    case 'pips.options-set': {
      const order = entry.options.order === 'any' ? 'any order' : 'seat order';
      const passing = entry.options.passing === 'free' ? 'is free' : 'burns a pip';
      return say(`Players act in ${order}, and passing ${passing}`);
    }
  }
}
