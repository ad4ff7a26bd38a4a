import type { Character, FeedEntry, Mention, Moment } from '@open-stakes/rules';
import type { Component, Snippet } from 'svelte';

export interface DeskProps {
  /** The table's button that ends the scene, for a game that has no other step left. */
  endScene: Snippet;
  /** The other game is being played, so only what waits for the GM's answer is shown. */
  folded?: boolean;
}

export interface StageProps {
  moment: Moment;
  /** Someone is seated at this screen, so it has their controls. */
  table: boolean;
  /** The room that the moment has, in pixels, for choosing what to leave out. */
  height: number;
  /** The latest roll has been seen, and need no longer be large. */
  resting?: boolean;
  /** The portrait of a character or an NPC, or their initial. `--portrait-size` sizes it. */
  portrait: Snippet<[Mention]>;
}

/** What a game puts on the table. Each part reads the room, and decides for itself when to show. */
export interface Game {
  /** What everyone watches. It takes its facts from the moment, since a replay has no view. */
  Stage: Component<StageProps>;
  /** A player's controls. */
  Hand: Component<{ character: Character }>;
  /** The GM's controls, which only a GM downloads. */
  loadDesk: () => Promise<{ default: Component<DeskProps> | Component }>;
  /** One of the game's entries in the feed. */
  Card: Component<{ entry: FeedEntry }>;
}
