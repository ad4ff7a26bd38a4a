const FINAL_TEXT_FRAME = 0x81;
const LENGTH_IN_16_BITS = 126;
const LENGTH_IN_64_BITS = 127;

function headerFor(length: number): number[] {
  if (length < LENGTH_IN_16_BITS) return [FINAL_TEXT_FRAME, length];
  if (length <= 0xffff) return [FINAL_TEXT_FRAME, LENGTH_IN_16_BITS, length >> 8, length & 0xff];
  const longLength = Buffer.alloc(8);
  longLength.writeBigUInt64BE(BigInt(length));
  return [FINAL_TEXT_FRAME, LENGTH_IN_64_BITS, ...longLength];
}

/** A server's WebSocket frame (RFC 6455, 5.2) in one piece, which a socket takes in one write. */
export function textFrame(text: string): Buffer {
  const length = Buffer.byteLength(text);
  const header = headerFor(length);
  const frame = Buffer.allocUnsafe(header.length + length);
  frame.set(header);
  frame.write(text, header.length);
  return frame;
}
