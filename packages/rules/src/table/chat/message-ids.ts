/**
 * No guard can look an entry up, so a message's id says that it is one, and who may read it. Every
 * other id is one letter and then hex digits, and so never starts like these.
 */
const MESSAGE_PREFIXES = { everyone: 'msg', seated: 'ooc' } as const;
const MESSAGE_AUDIENCES = ['everyone', 'seated'] as const;

export type MessageAudience = (typeof MESSAGE_AUDIENCES)[number];

export function messagePrefix(audience: MessageAudience): string {
  return MESSAGE_PREFIXES[audience];
}

/** Null for any entry that cannot be removed: a roll, a ruling, a whisper. */
export function audienceOfMessage(entry: string): MessageAudience | null {
  return MESSAGE_AUDIENCES.find((audience) => entry.startsWith(messagePrefix(audience))) ?? null;
}
