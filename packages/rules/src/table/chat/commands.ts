import { roll } from './free-roll.ts';
import { emote, narrate, remove, say, speak, whisper } from './messages.ts';
import { addBoundary, pause, removeBoundary, resume } from '../safety.ts';

export const talkCommands = [
  say,
  speak,
  emote,
  narrate,
  whisper,
  remove,
  roll,
  pause,
  resume,
  addBoundary,
  removeBoundary,
] as const;
