import type { Character, FeedEntry } from '@open-stakes/rules';
import type { Component, Snippet } from 'svelte';

export interface DeskProps {
  /** The table's button that ends the scene, for a game that has no other step left. */
  endScene: Snippet;
}

/** What a game puts on the table. Each part reads the room, and decides when it has a say. */
export interface Game {
  /** What everyone watches. */
  Stage: Component;
  /** A player's controls. */
  Hand: Component<{ character: Character }>;
  /** The GM's controls, which only a GM downloads. */
  loadDesk: () => Promise<{ default: Component<DeskProps> | Component }>;
  /** One of the game's entries in the feed. */
  Card: Component<{ entry: FeedEntry }>;
}
