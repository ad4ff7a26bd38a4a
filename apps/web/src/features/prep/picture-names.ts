import { byId } from '@open-stakes/rules';
import type { Room } from '../../room/room.svelte.ts';
import type { LiveLibrary } from './library/library.svelte.ts';

/** A picture has no name of its own, so it goes by what uses it. */
export function nameOfPicture({ game }: Room, library: LiveLibrary, image: string) {
  if (image === game.scene?.picture) return 'This scene’s picture';
  const titled = [...library.scenes, ...library.handouts].find(
    ({ plan }) => plan.picture === image,
  );
  const npc = library.whole?.npcs.find(({ plan }) => plan.portrait === image);
  const portrait = game.props.portraits.find((each) => each.image === image);
  return titled?.plan.title ?? npc?.plan.name ?? byId(game.characters, portrait?.character)?.name;
}
