import { kindOfKey } from '@open-stakes/rules';
import { KEY_SEPARATOR } from '../../features/audience/links.ts';

/**
 * Takes the player key out of the address, which leaves the link for streaming. It is kept with this
 * entry of the tab's history, so a reload has it and the streaming link, opened anew, does not.
 */
export function takePlayerKey(): string | null {
  const [spectatorKey, given] = location.hash.split(KEY_SEPARATOR);
  if (given !== undefined) {
    history.replaceState(given, '', `${location.pathname}${location.search}${spectatorKey ?? ''}`);
  }
  const kept: unknown = history.state;
  return typeof kept === 'string' && kindOfKey(kept) === 'player' ? kept : null;
}
