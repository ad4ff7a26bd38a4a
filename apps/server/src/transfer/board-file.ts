import {
  BoardCount,
  boardInFile,
  boardItem,
  createFields,
  id,
  isMark,
  parseFile,
  whenFull,
  type ArrivingBoard,
  type BoardItem,
  type BoardsState,
} from '@open-stakes/rules';
import * as z from 'zod/mini';
import { problemError, refuseIf, valueOf } from '../problems.ts';
import type { Archive } from '../rooms/archive.ts';
import type { TransferDependencies } from './dependencies.ts';
import type { SectionReaders } from './read-file.ts';

/** About this much of the file is stored in each transaction. */
const SLICE_CHARACTERS = 100_000;
const BOARD_ID_DIGITS = 14;

const storedItem = z.custom<BoardItem>();
const onBoard = z.object({ board: id });

export interface LeavingBoards extends Pick<BoardsState, 'all' | 'open'> {
  /** The cast that travels with them. The place of any other character is left out. */
  characters: readonly { id: string }[];
}

/** The sections that a room export and a scenes file share. */
export function boardLists(store: Archive, room: string, leaving: LeavingBoards) {
  const { all, open, characters } = leaving;
  const travels = (item: BoardItem) =>
    item.kind !== 'character' || characters.some((character) => character.id === item.id);

  async function* boardItems() {
    for (const { id: board } of all) {
      for await (const slice of store.boards.items(room, { board, withHidden: true })) {
        const items = slice.map((json) => storedItem.parse(JSON.parse(json))).filter(travels);
        yield items.map((item) =>
          withSortedKeys({ board, ...item, ...(isMark(item) && { seat: null }) }),
        );
      }
    }
  }
  const boards = all.map((board) =>
    withSortedKeys({ ...board, open: board.id === open || undefined }),
  );
  return { boards: [boards], boardItems: boardItems() };
}

/** The same room must give the same bytes, whether it was played or imported. */
function withSortedKeys(flat: object): string {
  return JSON.stringify(flat, Object.keys(flat).sort());
}

/**
 * Stores a file's board items a slice at a time. Nobody can see them until the state names their
 * boards. In a scenes file each board gets a new id, since the room may already have the old one.
 */
export class BoardIntake {
  readonly readers: SectionReaders;
  readonly #room: string;
  readonly #isRoomExport: boolean;
  readonly #dependencies: TransferDependencies;
  /** By the id in the file, whichever section names it first. */
  readonly #named = new Map<string, { id: string; count: BoardCount }>();
  readonly #listed = new Map<string, ArrivingBoard>();
  readonly #unstored: { board: string; item: BoardItem }[] = [];
  #unstoredCharacters = 0;
  #open: string | null = null;

  constructor(room: string, isRoomExport: boolean, dependencies: TransferDependencies) {
    const schema = boardItem(createFields(dependencies.limits, { stored: isRoomExport }));
    this.#room = room;
    this.#isRoomExport = isRoomExport;
    this.#dependencies = dependencies;
    this.readers = {
      boards: (value) => this.#list(valueOf(parseFile(boardInFile, value))),
      boardItems: (value, characters) => {
        const { board } = valueOf(parseFile(onBoard, value));
        return this.#add(board, valueOf(parseFile(schema, value)), characters);
      },
    };
  }

  /** Stores what is left, and gives the boards in the file's order. */
  async finish(): Promise<{ boards: ArrivingBoard[]; open: string | null }> {
    const unlisted = [...this.#named.keys()].find((board) => !this.#listed.has(board));
    if (unlisted) {
      const fault = `"boardItems" names the board "${unlisted}", which is not among its "boards"`;
      throw problemError('invalid', `This file is damaged: ${fault}.`);
    }
    await this.#flush();
    return { boards: [...this.#listed.values()], open: this.#open };
  }

  /** Erases the items of the boards that the room did not take. */
  discard(): Promise<void> {
    const boards = [...this.#named.values()].map((named) => named.id);
    return this.#dependencies.store.boards.purge(this.#room, boards);
  }

  #find(idInFile: string) {
    const known = this.#named.get(idInFile);
    if (known) return known;
    const { rooms, limits } = this.#dependencies;
    refuseIf(whenFull(this.#named.size, limits.boards, 'boards'));
    const newId = `b${rooms.environment().newKey().slice(0, BOARD_ID_DIGITS)}`;
    const named = { id: this.#isRoomExport ? idInFile : newId, count: new BoardCount() };
    this.#named.set(idInFile, named);
    return named;
  }

  #list({ open, ...inFile }: z.output<typeof boardInFile>): void {
    if (this.#listed.has(inFile.id)) {
      throw problemError('invalid', 'An earlier board has the same id.');
    }
    const scene = inFile.preparedScene;
    if (scene && [...this.#listed.values()].some(({ board }) => board.preparedScene === scene)) {
      throw problemError('invalid', 'An earlier board belongs to the same scene.');
    }
    if (open && this.#open) throw problemError('invalid', 'An earlier board is open too.');

    const named = this.#find(inFile.id);
    const board = { ...inFile, id: named.id };
    this.#listed.set(inFile.id, { board, tally: named.count.tally });
    if (open) this.#open = board.id;
  }

  async #add(idInFile: string, item: BoardItem, characters: number): Promise<void> {
    const { store, limits } = this.#dependencies;
    const { id: board, count } = this.#find(idInFile);
    // A room export needs no such note, since a room that is half imported is swept away whole.
    if (count.isEmpty && !this.#isRoomExport) await store.boards.begin(this.#room, board);
    count.add(item, limits);
    this.#unstored.push({ board, item: isMark(item) ? { ...item, seat: null } : item });
    this.#unstoredCharacters += characters;
    if (this.#unstoredCharacters >= SLICE_CHARACTERS) await this.#flush();
  }

  async #flush(): Promise<void> {
    if (this.#unstored.length === 0) return;
    const { store, space } = this.#dependencies;
    await space.checkStorage(this.#unstoredCharacters);
    this.#unstoredCharacters = 0;
    await store.boards.add(this.#room, this.#unstored.splice(0));
  }
}
