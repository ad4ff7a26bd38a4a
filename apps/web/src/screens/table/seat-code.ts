import type { PublicGame } from '@open-stakes/rules';
import { PANELS } from '../shell/panels.ts';

const PARTS = {
  safety: () => [PANELS.lines.load()],
  call: () => [
    import('../../games/tic/hand/Aim.svelte'),
    import('../../games/tic/hand/CommitmentDialog.svelte'),
    import('../../games/tic/stage/RollWords.svelte'),
  ],
  debts: () => [PANELS.ledger.load(), import('../../features/ledger/DebtMoment.svelte')],
  handouts: () => [import('../../features/prep/handouts/HandoutDialog.svelte')],
};

/** Asking again searches the page for each file's link, and this is asked at every step. */
const asked = new Set<keyof typeof PARTS>();

function fetchOnce(part: keyof typeof PARTS): void {
  if (asked.has(part)) return;
  asked.add(part);
  void Promise.allSettled<unknown>(PARTS[part]());
}

/**
 * Fetches the parts of the page that are now one tap away, so that they open at once, and still
 * open if the connection drops. Lines and veils are always among them.
 */
export function loadSeatCode({ tic, ledger, props }: PublicGame): void {
  fetchOnce('safety');
  if (tic.calls.length > 0) fetchOnce('call');
  if (ledger.length > 0) fetchOnce('debts');
  if (props.handouts.length > 0) fetchOnce('handouts');
}
