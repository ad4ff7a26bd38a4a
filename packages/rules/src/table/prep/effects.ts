export type PrepEffect =
  /** Saves a private document of the GMs as JSON, or deletes it when `content` is null. */
  | { kind: 'prep'; id: string; content: object | null }
  /** Lets everyone in the room fetch an image from now on. */
  | { kind: 'reveal-image'; image: string };
