import type { RoomClient } from '@open-stakes/client';
import { diceShown } from '@open-stakes/rules';
import { diceSounds } from './preference.ts';

/** Makes rolls heard as they start to tumble, if this person wants it. Gives the way to stop. */
export function playRolls(client: RoomClient): () => void {
  return client.subscribe((_state, arrived) => {
    const dice = arrived.flatMap((entry) => diceShown(entry.body));
    if (dice.length === 0 || !diceSounds.on) return;
    void import('./clatter.ts').then(({ clatter }) => clatter(dice.length));
  });
}
