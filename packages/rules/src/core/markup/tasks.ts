/** Ticks or clears the box of the task whose item starts on a line, counted from 0. */
export function withTaskToggled(text: string, line: number): string {
  const lines = text.split('\n');
  const fromItem = lines.slice(line).join('\n');
  const toggled = fromItem.replace(/\\?\[([ xX])\\?\]/, (_box, tick) =>
    tick === ' ' ? '[x]' : '[ ]',
  );
  return [...lines.slice(0, line), toggled].join('\n');
}
