const FINAL_TEXT_FRAME = 0x81;
const LENGTH_IN_16_BITS = 126;
const LENGTH_IN_64_BITS = 127;

function headerFor(length: number): Buffer {
  if (length < LENGTH_IN_16_BITS) return Buffer.from([FINAL_TEXT_FRAME, length]);
  if (length <= 0xffff) {
    return Buffer.from([FINAL_TEXT_FRAME, LENGTH_IN_16_BITS, length >> 8, length & 0xff]);
  }
  const header = Buffer.alloc(10);
  header.set([FINAL_TEXT_FRAME, LENGTH_IN_64_BITS]);
  header.writeBigUInt64BE(BigInt(length), 2);
  return header;
}

/** A server's WebSocket frame (RFC 6455, 5.2) in one piece, which a socket takes in one write. */
export function textFrame(text: string): Buffer {
  const payload = Buffer.from(text);
  return Buffer.concat([headerFor(payload.length), payload]);
}
