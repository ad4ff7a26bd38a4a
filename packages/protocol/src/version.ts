/** Sent in the handshake. Within a version, later releases only add. */
export const PROTOCOL_VERSION = 1;
