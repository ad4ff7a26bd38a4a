import { RoomError } from '@open-stakes/client';
import { countOf, type Command, type Shelf } from '@open-stakes/rules';
import type { Room } from '../../room/room.svelte.ts';
import { toasts } from '../../ui/toasts.svelte.ts';
import { PictureUploads, type Placing } from '../pictures/uploads.svelte.ts';

/** Where pictures go: each to a new item of a shelf, or only among the room's pictures. */
export type PictureDestination = PictureShelf | 'pictures';
type PictureShelf = Extract<Shelf, 'scenes' | 'handouts' | 'npcs'>;

const NOUNS = { scenes: 'scene', handouts: 'handout', npcs: 'NPC', pictures: 'picture' } as const;
const uploadsByRoom = new WeakMap<Room, PictureUploads>();

/** They go on when the drawer is closed, and the GM's panel then shows their progress. */
export function prepUploads(room: Room): PictureUploads {
  const uploads = uploadsByRoom.get(room) ?? new PictureUploads(room);
  uploadsByRoom.set(room, uploads);
  return uploads;
}

/** "The old map" for `The_old_map.png`. Browsers call whatever is pasted "image". */
function titleOf({ name }: File, longest: number): string {
  const stem = name.replace(/\.\w+$/, '').replaceAll('_', ' ');
  const title = Array.from(stem.trim()).slice(0, longest).join('');
  return title === '' || title === 'image' ? 'A picture' : title;
}

function shelving(room: Room, shelf: PictureShelf): Placing {
  function save(file: File, picture: string | null): Command {
    const plan = { title: titleOf(file, room.view.limits.nameLength), picture };
    if (shelf === 'npcs') {
      return { type: 'prep.saveNpc', plan: { name: plan.title, portrait: picture } };
    }
    if (shelf === 'handouts') return { type: 'prep.saveHandout', plan };
    return { type: 'prep.saveScene', plan: { game: 'tic', ...plan } };
  }

  return {
    use: shelf === 'npcs' ? 'portrait' : 'scene',
    whyNot: (file) => room.whyNot(save(file, null)),
    async place(image, file) {
      const answer = await room.send(save(file, image), { quiet: true });
      if (answer.status !== 'done') throw new RoomError(answer);
    },
  };
}

export async function addPictures(room: Room, files: File[], to: PictureDestination) {
  const placing: Placing = to === 'pictures' ? { use: 'scene' } : shelving(room, to);
  const added = await prepUploads(room).add(files, placing);
  if (added > 0) toasts.say(`Added ${countOf(added, NOUNS[to])} to Prep. Players see nothing yet.`);
}
