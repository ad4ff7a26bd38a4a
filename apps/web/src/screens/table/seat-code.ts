import { PANELS } from '../shell/panels.ts';

/** Fetches the parts of the page that a player's turn or safety may need if the connection drops. */
export function loadSeatCode(): void {
  void Promise.allSettled([
    PANELS.lines.load(),
    PANELS.rules.load(),
    import('../../features/ledger/LedgerDialog.svelte'),
    import('../../features/prep/handouts/HandoutDialog.svelte'),
    import('../../features/prep/handouts/JustRevealed.svelte'),
    import('../../games/pips/hand/Hand.svelte'),
    import('../../games/pips/stage/Board.svelte'),
    import('../../games/tic/hand/Aim.svelte'),
    import('../../games/tic/hand/CommitmentDialog.svelte'),
  ]);
}
