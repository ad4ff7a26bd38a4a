import { byId } from '../../core/lists.ts';
import type { Place } from '../../core/place.ts';
import { DIE_SIZES, stepDie, type RolledDie } from '../../dice/sizes.ts';
import { membersOf } from './calls/attempts.ts';
import { isRolled, openChoices, resultFor } from './calls/call.ts';
import type { Call } from './calls/state.ts';
import { CHOICE_NAMES, CHOICES } from './choices.ts';
import { COMMITMENT_DIE } from './outcome.ts';
import type { RecentRoll } from './rolls/state.ts';
import type { TicGame } from './scope.ts';
import { MOST_STEPS, stepsToD4 } from './sheets/dice.ts';
import type { Sheet } from './sheets/state.ts';
import { sameStakesDice } from './stakes.ts';
import { stakesAgainst } from './standing.ts';

function checkDie({ sides, face }: RolledDie, place: Place): void {
  const isUsed = sides === COMMITMENT_DIE || DIE_SIZES.some((size) => size === sides);
  place.at('sides').check(isUsed, 'is not the size of any die in TIC');
  place.at('face').check(face >= 1 && face <= sides, `is not a face of a d${sides}`);
}

function checkSheet(sheet: Sheet, place: Place): void {
  const { stakes, base, setbacks } = sheet.healing;
  const follows = stakes === stepDie(base, setbacks.length);
  place.at('healing', 'stakes').check(follows, 'does not follow from its base and setbacks');
  for (const choice of CHOICES) {
    const die = sheet.dice[choice];
    const at = (key: string) => place.at('dice', choice, key);
    at('growth').check(die.growth <= MOST_STEPS, `is more than ${MOST_STEPS} steps`);
    at('repeats').check(die.repeats <= MOST_STEPS, `is more than ${MOST_STEPS} steps`);
    at('injuries').check(die.injuries.length <= stepsToD4(die) + 1, 'goes on past Broken');
  }
}

function checkStakes(call: Call, place: Place): void {
  const open = openChoices(call);
  place.at('closed').check(open.length > 0, 'leaves no Choice open');
  place.at('results').each(call.results, checkDie);
  for (const choice of isRolled(call) ? open : []) {
    const problem = `has no die of the size that ${CHOICE_NAMES[choice]} faces`;
    place.at('results').check(resultFor(call, choice) !== undefined, problem);
  }
}

function checkAttempts({ characters }: TicGame, call: Call, place: Place): void {
  place.distinct(call.attempts.flatMap(membersOf), 'character');
  place.check(call.kind !== 'one' || call.attempts.length <= 1, 'has more than the one attempt');
  place.each(call.attempts, (attempt, here) => {
    here.at('lead').namesCharacter(attempt.lead.character, characters);
    here.at('helpers').listsCharacters(membersOf(attempt).slice(1), characters);
    here.at('choice').check(!call.closed.includes(attempt.choice), 'is closed in this call');
    if (attempt.chaos) checkDie(attempt.chaos, here.at('chaos'));
  });
}

// A call's opponent is not checked: an absent NPC's card can make way for a new one at any time.
function checkCall(game: TicGame, call: Call, place: Place): void {
  const called = call.characters.length;
  place.at('characters').listsCharacters(call.characters, game.characters);
  place.at('characters').check(call.kind !== 'one' || called <= 1, 'is too long for one attempt');
  place.at('excused').listsCharacters(call.excused, game.characters);
  const namesOne = call.kind === 'one' && called === 1;
  place.at('healing').check(!call.healing || namesOne, 'needs a call to one named character');
  checkStakes(call, place);
  checkAttempts(game, call, place.at('attempts'));
}

function checkRoll({ characters }: TicGame, roll: RecentRoll, place: Place): void {
  const helpers = roll.helpers.map(({ id }) => id);
  const steps = roll.steps.map(({ kind }) => kind);
  place.at('who').namesCharacter(roll.who.id, characters);
  place.at('owner').namesCharacter(roll.owner.id, characters);
  place.at('helpers').listsCharacters(helpers, characters);
  place.at('steps').distinct(steps, 'kind of step');
  const defeated = roll.defeats.map(({ who }) => who.id);
  place.at('defeats').distinct(defeated, 'loser');
  place.at('dice').each(roll.dice, checkDie);
  checkDie(roll.against, place.at('against'));
}

function checkRolls(game: TicGame, place: Place): void {
  const { rolls, spotlight } = game.tic;
  for (const [key, roll] of Object.entries(rolls)) {
    place.at('rolls', key, 'id').check(roll.id === key, 'differs from the key that it is under');
    checkRoll(game, roll, place.at('rolls', key));
  }
  place.at('spotlight').refersTo(spotlight, Object.values(rolls), 'recent roll');
}

function checkAftermath({ tic, characters, ledger }: TicGame, place: Place): void {
  place.at('pendingDefeats').distinctIds(tic.pendingDefeats);
  place.at('pendingDefeats').each(tic.pendingDefeats, ({ id, character }, here) => {
    here.at('id').check(byId(ledger, id)?.kind === 'threat', 'names no threat in the ledger');
    here.at('character').namesCharacter(character, characters);
  });
  place.at('expired').each(tic.expired, ({ character }, here) => {
    here.at('character').namesCharacter(character, characters);
  });
}

/**
 * What TIC's commands take for granted, beyond the shape of the state. Play keeps all of it true,
 * and a file has to show that it is. `place` is that of the game.
 */
export function checkTic(game: TicGame, place: Place): void {
  const { tic, characters } = game;
  place.at('characters').each(characters, ({ sheet }, here) => checkSheet(sheet, here.at('sheet')));
  place.at('tic', 'day').check(tic.day >= 1, 'is before the first day');
  place.at('tic', 'npcs').distinctIds([...tic.npcs, ...characters]);
  const follows = sameStakesDice(tic, stakesAgainst(tic, tic.opponent));
  place.at('tic', 'stakes').check(follows, 'does not follow from its base and escalations');

  const calls = place.at('tic', 'calls');
  const called = tic.calls.flatMap((call) => call.characters);
  calls.distinctIds(tic.calls);
  calls.each(tic.calls, (call, here) => checkCall(game, call, here));
  calls.distinct(called, 'character');

  const proposals = place.at('tic', 'proposals');
  const proposers = tic.proposals.map(({ character }) => character);
  proposals.distinctIds(tic.proposals);
  proposals.listsCharacters(proposers, characters);

  checkRolls(game, place.at('tic'));
  checkAftermath(game, place.at('tic'));
}
