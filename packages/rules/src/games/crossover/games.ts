import { wrapRule, type CommandOf, type Rule } from '../../core/command.ts';
import { pips } from '../pips/game.ts';
import { tic } from '../tic/game.ts';
import { pipsWithTic, type offerWithStepDown } from './pips-with-tic.ts';
import type { JointScope } from './scope.ts';
import { payingForHelp, ticInPipScenes } from './tic-in-pip-scenes.ts';

/** TIC comes first, since a pip round waits for an open call. */
export const GAMES = [tic, pips] as const;

function replacing(rules: readonly Rule<JointScope>[], changed: readonly Rule<JointScope>[]) {
  return rules.map((rule) => changed.find(({ type }) => type === rule.type) ?? rule);
}

/** Both games' commands, as they are played at one table. Any of TIC's may change who is helping. */
export const GAME_COMMANDS = [
  ...replacing(tic.commands, ticInPipScenes).map((rule) => wrapRule(rule, payingForHelp)),
  ...replacing(pips.commands, pipsWithTic),
];

type OwnCommand = CommandOf<(typeof GAMES)[number]['commands'][number]>;
type Offer = CommandOf<typeof offerWithStepDown>;
export type GameCommand = Exclude<OwnCommand, { type: Offer['type'] }> | Offer;
