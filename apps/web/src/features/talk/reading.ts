import type { Command } from '@open-stakes/rules';

/** What a draft turns out to be: a command to send, or a hint for the writer alone. */
export type Reading = { command: Command } | { hint: string };
