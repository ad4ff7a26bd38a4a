import { totalPips, type Danger, type PipPhase, type PipScene } from '@open-stakes/rules';

const GUIDANCE: Record<PipPhase, [string, ...string[]]> = {
  questions: ['Set out the conflict and the timeframe, and answer questions before anyone rolls.'],
  rolling: [
    'A bargain that you accept will come true in this scene. Hold out for one that stings.',
  ],
  dangers: [
    'Say what each danger attempts, not how it ends, so that there is room to answer.',
    'Be impartial: hold each danger to the limits that you set beforehand.',
  ],
  players: ['Nobody counters a player. Banter is free, but swaying someone is an action.'],
  judgement: [
    'Select a card to mark it. An action usually works, and earns at least some progress.',
    'Some problems take several actions. A threat that nobody countered usually lands.',
  ],
};

/** One line at a time: a phase with more to say moves on to its next line each round. */
export function guidanceFor(scene: PipScene, phase: PipPhase): string {
  if (phase === 'rolling' && scene.invitedAgain) {
    return 'Everyone is at 0. If nobody bargains now, the dangers act and you judge once.';
  }
  if (phase === 'players' && scene.hands.some(({ pips }) => totalPips(pips ?? []) === 1)) {
    return 'A last action can be an escape or one more try, and Judgement can still kill.';
  }
  const lines = GUIDANCE[phase];
  return lines[((scene.round?.number ?? 1) - 1) % lines.length] ?? lines[0];
}

export function hasFullTrack({ defeated, progress }: Danger): boolean {
  return !defeated && !!progress && progress.filled === progress.segments;
}

export function tellFullTrack({ dangers }: PipScene): string | null {
  const worn = dangers.find(hasFullTrack);
  return worn ? `The track against ${worn.name} is full. Its card offers the defeat.` : null;
}
