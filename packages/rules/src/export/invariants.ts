import type { Place } from '../core/place.ts';
import { checkPips } from '../games/pips/invariants.ts';
import { checkTic } from '../games/tic/invariants.ts';
import type { Clock } from '../table/prep/clocks.ts';
import type { Game } from '../table/state.ts';
import type { PortableRoom } from './portable.ts';

function checkSafety({ paused, card, boundaries }: PortableRoom['safety'], place: Place): void {
  place.at('card').check(paused === (card !== null), 'must be set exactly when "paused" is');
  place.at('boundaries').distinctIds(boundaries);
}

function checkProps({ props, characters }: Game, place: Place): void {
  const portrayed = props.portraits.map(({ character }) => character);
  place.at('portraits').listsCharacters(portrayed, characters);
  place.at('handouts').distinctIds(props.handouts);
  checkClocks(props.clocks, place.at('clocks'));
}

function checkClocks(clocks: readonly Clock[], place: Place, others: readonly Clock[] = []): void {
  place.distinctIds([...clocks, ...others]);
  place.each(clocks, ({ filled, segments }, here) => {
    here.at('filled').check(filled <= segments, 'is more than the clock has segments');
  });
}

function checkTable(game: Game, place: Place): void {
  const { session, characters, ledger, scene, pips } = game;
  place.at('session').check(session >= 1, 'is before the first session');
  place.at('characters').distinctIds(characters);
  place.at('ledger').distinctIds(ledger);
  place.at('ledger').each(ledger, ({ character }, here) => {
    here.at('character').namesCharacter(character, characters);
  });
  const calledIn = ledger.filter((item) => item.calledIn);
  place.at('ledger').check(calledIn.length <= 1, 'has more than one item called in');
  checkProps(game, place.at('props'));
  checkClocks(game.secrets.clocks, place.at('secrets', 'clocks'), game.props.clocks);

  const pipScene = scene?.game === 'pips' ? scene.id : undefined;
  place.at('pips', 'scene').check(pips.scene?.id === pipScene, 'does not match "game.scene"');
}

/** What the rules take for granted about a room, beyond its shape: the table's, then each game's. */
export function checkInvariants({ safety, game }: PortableRoom, place: Place): void {
  checkSafety(safety, place.at('safety'));
  checkTable(game, place.at('game'));
  checkTic(game, place.at('game'));
  checkPips(game, place.at('game'));
}
