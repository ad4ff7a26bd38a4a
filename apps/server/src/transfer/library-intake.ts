import {
  byId,
  byShelf,
  contentOf,
  foundRoster,
  must,
  type Library,
  type Prepared,
  type PrepState,
  type RoomState,
  type ScenePlan,
  type Shelf,
} from '@open-stakes/rules';
import type { HiddenRoom } from '../rooms/archive.ts';
import type { TransferDependencies } from './dependencies.ts';
import { libraryReaders, type LibraryDestination } from './library-file.ts';
import { addPicture } from './pictures.ts';

/** What a room's state knows of its library. The items themselves are stored beside it. */
type Catalogue = Pick<PrepState, Shelf | 'npcNames' | 'pageTitles' | 'chapters' | 'played'>;

function addToCatalogue(catalogue: Catalogue, shelf: Shelf, item: Library[Shelf][number]): void {
  const { id, plan } = item;
  catalogue[shelf].push(id);
  if ('name' in plan) catalogue.npcNames[id] = plan.name;
  if (shelf === 'pages' && 'title' in plan) catalogue.pageTitles[id] = plan.title;
  if ('chapter' in item && item.chapter) catalogue.chapters[id] = item.chapter;
  if ('played' in item && item.played) catalogue.played.push(id);
}

/** Reads the library and the pictures of an export into a hidden room, an item at a time. */
export function libraryIntake(
  room: string,
  hidden: HiddenRoom,
  dependencies: TransferDependencies,
) {
  const { space, limits } = dependencies;
  const catalogue: Catalogue = {
    ...byShelf(() => []),
    npcNames: {},
    pageTitles: {},
    chapters: {},
    played: [],
  };
  const scenesWithNpcs: Prepared<ScenePlan>[] = [];

  const destination: LibraryDestination = {
    isRoomExport: true,
    async addItem(shelf: Shelf, item: Library[Shelf][number]) {
      await space.checkStorage(0);
      await hidden.addPrep(item.id, contentOf(shelf, item));
      addToCatalogue(catalogue, shelf, item);
      const { id, plan } = item;
      if ('npcs' in plan && plan.npcs.length > 0) scenesWithNpcs.push({ id, plan });
    },
    addPicture: (picture) => addPicture(room, picture, dependencies),
  };

  /** For an export from before there was a roster: makes one of the NPCs that it names. */
  async function withRoster(state: RoomState): Promise<RoomState> {
    const roster = foundRoster(state, scenesWithNpcs, limits);
    for (const effect of roster.effects) {
      if (effect.kind === 'prep') {
        await hidden.addPrep(effect.id, must(effect.content));
      } else if (effect.kind === 'amend-prep') {
        const { plan } = must(byId(scenesWithNpcs, effect.id));
        await hidden.addPrep(effect.id, { ...plan, ...effect.changes });
      }
    }
    return roster.state;
  }

  return { readers: libraryReaders(destination, dependencies), catalogue, withRoster };
}
