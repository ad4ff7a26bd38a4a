import type { KeyValueStore } from '../types.ts';

function attempt<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** A store that cannot fail: where the browser's is absent, full or forbidden, memory stands in. */
export function safeStore(store: KeyValueStore | undefined): KeyValueStore {
  const memory = new Map<string, string>();
  return {
    getItem: (key) => attempt(() => store?.getItem(key)) ?? memory.get(key) ?? null,
    setItem(key, value) {
      memory.set(key, value);
      attempt(() => store?.setItem(key, value));
    },
    removeItem(key) {
      memory.delete(key);
      attempt(() => store?.removeItem(key));
    },
  };
}
