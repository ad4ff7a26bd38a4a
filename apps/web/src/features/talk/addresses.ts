import { byId, listOf, sameName, type RoomView } from '@open-stakes/rules';

/** A name that a whisper can be sent to. */
export interface Address {
  name: string;
  seats: string[];
}

const GM_TITLES = ['GM', 'the GM', 'DM', 'the DM'];

function isGmTitle(name: string): boolean {
  return GM_TITLES.some((title) => sameName(title, name));
}

/** People go by their own name or their character's. Whatever a seat is called, "GM" is the GMs. */
export function addressesIn({ seats, game }: RoomView, titles = GM_TITLES): Address[] {
  const people = seats.flatMap(({ id, name, character }) => {
    const played = byId(game.characters, character)?.name;
    const names = played && !sameName(played, name) ? [name, played] : [name];
    return names.filter((each) => !isGmTitle(each)).map((each) => ({ name: each, seats: [id] }));
  });
  const gms = seats.filter(({ role }) => role === 'gm').map(({ id }) => id);
  return [...titles.map((name) => ({ name, seats: gms })), ...people];
}

/** "Morgan (GM) and Kim (Il Dottore)". */
export function describeSeats({ seats, game }: RoomView, ids: readonly string[]): string {
  const people = seats
    .filter(({ id }) => ids.includes(id))
    .map(({ name, role, character }) => {
      const part = role === 'gm' ? 'GM' : byId(game.characters, character)?.name;
      if (part && !sameName(part, name)) return `${name} (${part})`;
      return role !== 'gm' && isGmTitle(name) ? `${name} (a player)` : name;
    });
  return listOf(people);
}
