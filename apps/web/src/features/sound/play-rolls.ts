import type { RoomClient } from '@open-stakes/client';
import { diceShown } from '@open-stakes/rules';
import { diceSounds } from './preference.ts';

/** `change` is for the click that turns the sounds on. */
const GESTURES = ['click', 'keydown', 'change'];

let context: AudioContext | undefined;
const audio = () => (context ??= new AudioContext());

/** Safari starts sound only within a gesture, and a roll arrives outside one. */
function wakeAudio(): void {
  if (diceSounds.on) void audio().resume();
}

/** Makes rolls heard as they start to tumble, if this person wants it. Gives the way to stop. */
export function playRolls(client: RoomClient): () => void {
  for (const gesture of GESTURES) addEventListener(gesture, wakeAudio);
  const unsubscribe = client.subscribe((_state, arrived) => {
    const dice = arrived.flatMap((entry) => diceShown(entry.body));
    if (dice.length === 0 || !diceSounds.on) return;
    void import('./clatter.ts').then(({ clatter }) => clatter(audio(), dice.length));
  });
  return () => {
    for (const gesture of GESTURES) removeEventListener(gesture, wakeAudio);
    unsubscribe();
  };
}
