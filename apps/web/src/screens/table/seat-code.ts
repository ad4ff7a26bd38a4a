import type { PublicGame } from '@open-stakes/rules';
import { PANELS } from '../shell/panels.ts';

/**
 * Fetches the parts of the page that are now one tap away, so that they open at once, and still
 * open if the connection drops. Lines and veils are always among them.
 */
export function loadSeatCode({ tic, ledger, props }: PublicGame): void {
  const parts: Promise<unknown>[] = [PANELS.lines.load()];
  if (tic.calls.length > 0) {
    parts.push(
      import('../../games/tic/hand/Aim.svelte'),
      import('../../games/tic/hand/CommitmentDialog.svelte'),
      import('../../games/tic/stage/RollWords.svelte'),
    );
  }
  if (ledger.length > 0) {
    parts.push(PANELS.ledger.load(), import('../../features/ledger/DebtMoment.svelte'));
  }
  if (props.handouts.length > 0) {
    parts.push(import('../../features/prep/handouts/HandoutDialog.svelte'));
  }
  void Promise.allSettled(parts);
}
