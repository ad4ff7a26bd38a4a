import { TAGS, type Tag } from '../../core/cast.ts';
import { dropFromCalls } from './calls/attempts.ts';
import type { TicCharacter, TicGame } from './scope.ts';

export function tagCharacter(game: TicGame, character: TicCharacter, tag: Tag, on: boolean): void {
  character.tags = TAGS.filter((each) => (each === tag ? on : character.tags.includes(each)));
  if (on) dropFromCalls(game, character.id);
}
