import { handOver, setRole } from './role-commands.ts';
import { renameRoom, replaceLink, setAccess } from './room-commands.ts';
import { removeSeat, renameSeat, replaceKey } from './seat-commands.ts';

export const seatCommands = [
  renameSeat,
  replaceKey,
  removeSeat,
  setRole,
  handOver,
  renameRoom,
  replaceLink,
  setAccess,
] as const;
