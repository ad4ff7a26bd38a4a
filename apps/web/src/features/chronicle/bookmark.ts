/** Where the chronicle is open: at the start of a game session, or beside one of its entries. */
export interface Bookmark {
  session: number;
  beside?: { side: 'at' | 'before' | 'after'; entry: string };
}
