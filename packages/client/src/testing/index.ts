export { readLink } from '../http.ts';
export { LiveClient } from '../live-client.ts';
export type * from '../platform.ts';
export { realPlatform } from '../real-platform.ts';
export { NONCE_KEY_PREFIX } from '../sending/nonces.ts';

/** Stands in for `localStorage` and `sessionStorage`. */
export function memoryStore() {
  const items = new Map<string, string>();
  return {
    items,
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, value: string) => void items.set(key, value),
    removeItem: (key: string) => void items.delete(key),
  };
}
