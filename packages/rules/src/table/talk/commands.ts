import { tableCommand } from '../scope.ts';

const say = tableCommand({
  type: 'talk.say',
  by: 'seat',
  input: (fields) => ({ text: fields.text }),
  apply(_room, { text }, context) {
    context.post({ kind: 'talk.message', text });
  },
});

export const talkCommands = [say] as const;
