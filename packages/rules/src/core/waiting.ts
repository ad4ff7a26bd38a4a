/** Someone the game is waiting on: a character, or the GM when `character` is null. */
export interface Awaited {
  character: string | null;
  /** Finishes "Waiting on Bruno …", as in "to choose". */
  toDo: string;
}
