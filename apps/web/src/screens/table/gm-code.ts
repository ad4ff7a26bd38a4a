import { PIPS } from '../../games/index.ts';
import { PANELS } from '../shell/panels.ts';

/**
 * Fetches the GM's parts of the page before they are first shown, so that every control and dialog
 * still opens if the connection drops. A part that fails here says so when it is shown.
 */
export async function loadGmCode(): Promise<void> {
  await Promise.allSettled([
    PIPS.loadDesk(),
    ...Object.values(PANELS).map(({ load }) => load()),
    import('../../features/cast/CharacterDialog.svelte'),
    import('../../features/cast/CharacterRulings.svelte'),
    import('../../features/cast/NpcDialog.svelte'),
    import('../../features/ledger/DebtButtons.svelte'),
    import('../../features/ledger/WordingLine.svelte'),
    import('../../features/prep/PrepPane.svelte'),
    import('../../features/prep/scenes/UpNext.svelte'),
    import('../../features/previously/Showing.svelte'),
    import('../../features/previously/ShowingControls.svelte'),
    import('../../features/safety/TakeDown.svelte'),
    import('../../features/verification/ReceiptDialog.svelte'),
    import('../../games/pips/desk/ActionMarks.svelte'),
    import('../../games/pips/desk/FillButton.svelte'),
    import('../../games/pips/desk/ThreatMarks.svelte'),
    import('../../games/pips/stage/Board.svelte'),
    import('../../games/tic/rulings/CardRulings.svelte'),
    import('../../games/tic/rulings/RollRulings.svelte'),
    import('../../games/tic/stage/Confrontations.svelte'),
    import('../../games/tic/stage/RollWords.svelte'),
    import('../../room/purpose/DescribeDialog.svelte'),
    import('../../ui/text/parser.ts'),
  ]);
}
