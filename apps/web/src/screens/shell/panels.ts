import type { LucideIcon } from '@lucide/svelte';
import Archive from '@lucide/svelte/icons/archive';
import BookMarked from '@lucide/svelte/icons/book-marked';
import BookOpen from '@lucide/svelte/icons/book-open';
import Clapperboard from '@lucide/svelte/icons/clapperboard';
import Drama from '@lucide/svelte/icons/drama';
import HeartHandshake from '@lucide/svelte/icons/heart-handshake';
import Keyboard from '@lucide/svelte/icons/keyboard';
import MessagesSquare from '@lucide/svelte/icons/messages-square';
import Moon from '@lucide/svelte/icons/moon';
import Rewind from '@lucide/svelte/icons/rewind';
import Scale from '@lucide/svelte/icons/scale';
import ShieldCheck from '@lucide/svelte/icons/shield-check';
import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal';
import UserPlus from '@lucide/svelte/icons/user-plus';
import Users from '@lucide/svelte/icons/users';
import type { Component } from 'svelte';
import type { PanelName, Room } from '../../room/room.svelte.ts';

export interface Panel {
  label: string;
  icon: LucideIcon;
  /** The least that one must be to open it. */
  by: 'anyone' | 'seat' | 'gm';
  /** Whether it concerns this person now. It always does unless this says otherwise. */
  when?: (room: Room) => boolean;
  load: () => Promise<{ default: Component<{ onclose: () => void }> }>;
}

function panel(label: string, icon: LucideIcon, by: Panel['by'], load: Panel['load']): Panel {
  return { label, icon, by, load };
}

export function mayOpen(room: Room, { by, when }: Panel): boolean {
  return { anyone: true, seat: room.actor !== null, gm: room.isGm }[by] && (when?.(room) ?? true);
}

/** The dialogs that are one click away from the stage. Each loads when it is first opened. */
export const PANELS: Record<PanelName, Panel> = {
  invite: panel(
    'Invite',
    UserPlus,
    'gm',
    () => import('../../features/people/InviteDialog.svelte'),
  ),
  cast: {
    label: 'Who is who',
    icon: Drama,
    by: 'anyone',
    when: ({ actor }) => actor === null,
    load: () => import('../../features/cast/CastDialog.svelte'),
  },
  rules: panel(
    'Rules',
    BookOpen,
    'anyone',
    () => import('../../features/reference/ReferenceDialog.svelte'),
  ),
  people: panel(
    'People and seats',
    Users,
    'seat',
    () => import('../../features/people/PeopleDialog.svelte'),
  ),
  lines: panel(
    'Lines and veils',
    HeartHandshake,
    'seat',
    () => import('../../features/safety/LinesDialog.svelte'),
  ),
  ledger: panel(
    'Ledger',
    Scale,
    'anyone',
    () => import('../../features/ledger/LedgerDialog.svelte'),
  ),
  options: panel('Table options', SlidersHorizontal, 'gm', () => import('./OptionsDialog.svelte')),
  session: panel(
    'End the game session',
    Moon,
    'gm',
    () => import('../../games/tic/SessionDialog.svelte'),
  ),
  chronicle: panel(
    'Chronicle and search',
    BookMarked,
    'anyone',
    () => import('../../features/chronicle/ChronicleDialog.svelte'),
  ),
  previously: panel(
    'Previously on',
    Rewind,
    'anyone',
    () => import('../../features/previously/PreviouslyDialog.svelte'),
  ),
  replays: panel(
    'Replay a scene',
    Clapperboard,
    'anyone',
    () => import('../../features/replay/ScenesDialog.svelte'),
  ),
  dice: panel(
    'Check the dice',
    ShieldCheck,
    'anyone',
    () => import('../../features/verification/DiceDialog.svelte'),
  ),
  export: panel(
    'Recap and export',
    Archive,
    'seat',
    () => import('../../features/export/ExportDialog.svelte'),
  ),
  discord: {
    label: 'Discord',
    icon: MessagesSquare,
    by: 'seat',
    when: ({ isGm, view }) => isGm || view.discord !== 'off',
    load: () => import('../../features/discord/DiscordDialog.svelte'),
  },
  keys: panel(
    'Sound and keys',
    Keyboard,
    'seat',
    () => import('../../features/keyboard/ShortcutsDialog.svelte'),
  ),
};
