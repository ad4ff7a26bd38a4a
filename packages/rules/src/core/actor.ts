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
