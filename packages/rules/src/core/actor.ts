export const ROLES = ['gm', 'player'] as const;
export type Role = (typeof ROLES)[number];

/** Who sends a command. It comes from the connection, never from the message. */
export interface Actor {
  seat: string;
  name: string;
  role: Role;
  owner: boolean;
  /** The character that this seat plays now. */
  character: string | null;
}

/** What the owner's seat is called until they give it a name. */
export const GM_NAME = 'GM';

/** How the feed names the GM who did something. */
export interface GmCredit {
  /** Null for a GM who goes by no other name, or who is not known. */
  name: string | null;
  /** At the start of a sentence: "The GM", or "Sam". */
  subject: string;
  /** Within a sentence: "the GM", or "Sam". */
  object: string;
}

/** A table can have several GMs, so whoever has a name is credited by it. */
export function creditGm(author: { name: string; role: Role } | null): GmCredit {
  const name = author?.role === 'gm' && author.name !== GM_NAME ? author.name : null;
  return { name, subject: name ?? 'The GM', object: name ?? 'the GM' };
}

/** How the feed heads what a GM has decided against the rules' own course. */
export function rulingBy({ name }: GmCredit): string {
  return `${name ?? GM_NAME}'s ruling`;
}
