import type { Character } from '../table/cast.ts';
import type { FeedEntry } from '../table/feed.ts';

/** An export has no seats, but its feed tells who last played each character. */
export class FormerPlayers {
  /** By the character's name, since the entry that makes one does not give its id. */
  readonly #players = new Map<string, string>();

  /** Takes the entries oldest first. */
  read({ body, by, mark }: FeedEntry): void {
    if (mark) return;
    if (body.kind === 'cast.created') this.#set(body.name, body.readyMade ? null : by?.name);
    if (body.kind === 'cast.seated') this.#set(body.who.name, body.player);
    if (body.kind === 'cast.renamed') this.#set(body.to, this.#players.get(body.from));
    if (body.kind === 'seat.renamed') {
      for (const [character, player] of this.#players) {
        if (player === body.from) this.#players.set(character, body.name);
      }
    }
  }

  /** The player's name for each character's id. */
  of(characters: readonly Character[]): Record<string, string> {
    const played = characters.flatMap(({ id, name }): [string, string][] => {
      const player = this.#players.get(name);
      return player === undefined ? [] : [[id, player]];
    });
    return Object.fromEntries(played);
  }

  #set(character: string, player: string | null | undefined): void {
    if (player) this.#players.set(character, player);
    else this.#players.delete(character);
  }
}
