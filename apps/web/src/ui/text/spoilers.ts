import { getContext, setContext } from 'svelte';

const SEALED = Symbol('sealed spoilers');

/** For a screen that many people look at: no spoiler below this component can be opened. */
export function sealSpoilers(): void {
  setContext(SEALED, true);
}

export function spoilersAreSealed(): boolean {
  return getContext<boolean | undefined>(SEALED) ?? false;
}
