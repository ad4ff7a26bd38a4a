import { listOf } from '@open-stakes/rules';

const MOST_NAMED = 3;

/** Whom a call is for, in few enough words for the panel: their names, or how many they are. */
export function namesInShort(names: string[]): string {
  return names.length > MOST_NAMED ? `${names.length} characters` : listOf(names);
}
