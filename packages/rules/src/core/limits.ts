/** The limits that the rules enforce. The host sets their values, and every view carries them. */
export interface RuleLimits {
  nameLength: number;
  textLength: number;
  /** Bounds all the long texts in a room's state together. The feed and prep are not in it. */
  tableText: number;
  seats: number;
  characters: number;
  /** Bounds each short list: NPCs, dangers, open calls, clocks, handouts, lines and veils. */
  listItems: number;
  ledgerItems: number;
  preparedScenes: number;
  notebookPages: number;
  pageLength: number;
  rosterNpcs: number;
  boards: number;
  /** The GM's tokens on one board. Those of characters do not count. */
  boardTokens: number;
  boardCards: number;
  boardStrokes: number;
  boardStrokePoints: number;
  boardCardLength: number;
  feedEntries: number;
  formulaDice: number;
  formulaSides: number;
  /** The size of one command, which bounds the plans that commands carry. */
  messageBytes: number;
}
