import { isClaimed, type Character, type RoomView } from '@open-stakes/rules';

/** The characters that an audience follows: those that somebody plays. */
export function playedCharacters(view: RoomView): Character[] {
  return view.game.characters.filter(
    (character) => !character.retired && isClaimed(view, character),
  );
}
