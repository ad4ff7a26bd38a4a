import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

const ID_BYTES = 7;

export function opaqueId(prefix: string, secret: string, counter: number): string {
  const hash = sha256(utf8ToBytes(`${secret}|${counter}`));
  return prefix + bytesToHex(hash.subarray(0, ID_BYTES));
}
