import type { KeyValueStore } from '@open-stakes/client';
import * as z from 'zod/mini';

/** Browsers can forbid storage or run out of it. The page then remembers for as long as it lives. */
function forgiving(open: () => Storage): KeyValueStore {
  const unsaved = new Map<string, string>();
  return {
    getItem(key) {
      try {
        return unsaved.get(key) ?? open().getItem(key);
      } catch {
        return null;
      }
    },
    setItem(key, value) {
      try {
        open().setItem(key, value);
        unsaved.delete(key);
      } catch {
        unsaved.set(key, value);
      }
    },
    removeItem(key) {
      unsaved.delete(key);
      try {
        open().removeItem(key);
      } catch {
        // Where storage is forbidden, nothing was saved.
      }
    },
  };
}

/** Shared by every tab, and kept when they close. */
export const browserStore = forgiving(() => localStorage);

/** This tab's own. It survives a reload. */
export const tabStore = forgiving(() => sessionStorage);

/** Null when the text is empty or damaged. */
export function parseJson<Schema extends z.ZodMiniType>(
  text: string,
  schema: Schema,
): z.output<Schema> | null {
  try {
    return z.parse(schema, JSON.parse(text));
  } catch {
    return null;
  }
}

/** Null when nothing is stored, or what is stored is damaged. */
export function readJson<Schema extends z.ZodMiniType>(
  store: KeyValueStore,
  key: string,
  schema: Schema,
): z.output<Schema> | null {
  return parseJson(store.getItem(key) ?? '', schema);
}
