import type { CommandEnvelope, Problem } from '@open-stakes/protocol';

/** Socket.IO's packet type, acknowledgement number and event name. */
const FRAMING_BYTES = 32;

/** The server would close the connection on a larger message, and again on every resend. */
export function whyTooLarge(envelope: CommandEnvelope, messageBytes: number): Problem | null {
  const bytes = new TextEncoder().encode(JSON.stringify(envelope)).length + FRAMING_BYTES;
  if (bytes <= messageBytes) return null;
  const limit = messageBytes.toLocaleString('en');
  return { code: 'too-large', message: `That is too much to send: the limit is ${limit} bytes.` };
}
