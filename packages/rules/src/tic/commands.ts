import { ticCommand } from './scope.ts';

const rollStakes = ticCommand({
  type: 'tic.call',
  by: 'gm',
  input: () => ({}),
  rolls: true,
  apply({ game }, _input, context) {
    context.post({ kind: 'tic.stakes', dice: [context.roll(game.tic.stakes)] });
    return 'the Stakes roll';
  },
});

export const ticCommands = [rollStakes] as const;
