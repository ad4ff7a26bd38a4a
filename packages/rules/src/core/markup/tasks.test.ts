import { expect, test } from 'vitest';
import { withTaskToggled } from './tasks.ts';
import { readMarkup } from './tree.ts';

function tasksIn(nodes) {
  return nodes.flatMap((node) => [
    ...(node.done === undefined ? [] : [node]),
    ...tasksIn(node.children ?? []),
  ]);
}

test('ticking a task changes its own box, and nothing that only looks like one', () => {
  const text =
    '[ ] no task\n```\n- [ ] code\n```\n- [ ] one [ ]\n  - [X] two\n\n> 1. \\[ \\] three\n\n-\n  [ ] four';
  const read = (markdown) => tasksIn(readMarkup(markdown, 'long'));
  const tasks = read(text);
  expect(tasks.map(({ done }) => done)).toEqual([false, true, false, false]);
  for (const task of tasks) {
    const toggled = read(withTaskToggled(text, task.line)).map(({ done }) => done);
    expect(toggled).toEqual(tasks.map((each) => (each === task ? !each.done : each.done)));
  }
});
