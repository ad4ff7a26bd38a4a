import { byId, isGmTitle, listOf, sameName, type RoomView } from '@open-stakes/rules';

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
