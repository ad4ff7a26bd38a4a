import type { Place } from '../../core/place.ts';
import { pipHandOf } from './hands.ts';
import type { PipsGame, PipsRoom } from './scope.ts';
import type { Danger, PipRound, PipScene, PipsSecrets } from './state.ts';

const WHITE_DICE = 2;

function checkHands({ characters }: PipsGame, { hands }: PipScene, place: Place): void {
  const holders = hands.map(({ character }) => character);
  place.listsCharacters(holders, characters);
  place.distinctIds(hands.flatMap(({ offer }) => offer ?? []));
  place.each(hands, ({ roll, pips, offer }, here) => {
    here.at('roll', 'white').check(roll.white.length === WHITE_DICE, 'is not two dice');
    here.at('offer').check(!offer || !pips, 'is open though the pips are dealt');
  });
}

function checkThreats(game: PipsGame, scene: PipScene, { threats }: PipRound, place: Place): void {
  const acted = threats.map(({ danger }) => danger);
  place.distinctIds(threats);
  place.distinct(acted, 'danger');
  place.each(threats, ({ danger, target }, here) => {
    here.at('danger').refersTo(danger, scene.dangers, 'danger of the scene');
    here.at('target').refersTo(target, game.characters, 'character of the cast');
  });
}

function checkTurns(game: PipsGame, { turns, threats }: PipRound, place: Place): void {
  const acted = turns.map(({ character }) => character);
  place.distinctIds(turns);
  place.distinct(acted, 'character');
  place.each(turns, ({ character, counters }, here) => {
    const isDealt = Boolean(pipHandOf(game, character)?.pips);
    here.at('character').check(isDealt, 'names nobody whose pips are dealt');
    here.at('counters').refersTo(counters, threats, 'threat of the round');
  });
}

function checkTracks(dangers: Danger[], place: Place): void {
  place.each(dangers, ({ progress }, here) => {
    const fits = !progress || progress.filled <= progress.segments;
    here.at('progress', 'filled').check(fits, 'is more than the track has segments');
  });
}

function checkScene(game: PipsGame, scene: PipScene, place: Place): void {
  const { phase, round } = scene;
  place.at('dangers').distinctIds(scene.dangers);
  checkTracks(scene.dangers, place.at('dangers'));
  place.at('sittingOut').listsCharacters(scene.sittingOut, game.characters);
  checkHands(game, scene, place.at('hands'));

  const isOpening = phase === 'questions' || phase === 'rolling';
  place.at('round').check(isOpening === (round === null), `does not fit the phase "${phase}"`);
  if (!round) return;
  place.at('round', 'number').check(round.number >= 1, 'is before the first round');
  place.at('round', 'rolled').listsCharacters(round.rolled, game.characters);
  checkThreats(game, scene, round, place.at('round', 'threats'));
  checkTurns(game, round, place.at('round', 'turns'));
}

function checkSecrets(scene: PipScene | null, secrets: PipsSecrets, place: Place): void {
  const dangers = [...(scene?.dangers ?? []), ...secrets.hiddenDangers];
  const noted = secrets.limits.map(({ danger }) => danger);
  place.at('hiddenDangers').check(scene !== null || dangers.length === 0, 'has no pip scene');
  place.at('hiddenDangers').distinctIds(dangers);
  checkTracks(secrets.hiddenDangers, place.at('hiddenDangers'));
  place.at('limits').distinct(noted, 'danger');
  place.at('limits').each(noted, (danger, here) => {
    here.at('danger').refersTo(danger, dangers, 'danger of the scene');
  });
}

/**
 * What the commands of One Action per Pip take for granted, beyond the shape of the state. Play
 * keeps all of it true, and a file has to show that it is. `place` is that of the game.
 */
export function checkPips(game: PipsRoom['game'], place: Place): void {
  const { order, stepDowns, scene } = game.pips;
  // A step down can outlive its bargain, which the ledger's own commands may settle.
  const bargains = stepDowns.map(({ bargain }) => bargain);
  place.at('pips', 'stepDowns').distinct(bargains, 'bargain');
  place.at('pips', 'order').listsCharacters(order, game.characters);
  if (scene) checkScene(game, scene, place.at('pips', 'scene'));
  checkSecrets(scene, game.secrets.pips, place.at('secrets', 'pips'));
}
