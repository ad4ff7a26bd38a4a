/** Safari ends a composition just before the Enter that confirmed it, and marks it only so. */
const COMPOSITION_KEY_CODE = 229;

/** Whether a key belongs to an input method, which is still putting a word together. */
export function isComposing(event: KeyboardEvent): boolean {
  const legacy: { keyCode: number } = event;
  return event.isComposing || legacy.keyCode === COMPOSITION_KEY_CODE;
}

/** Enter sends, and Shift+Enter breaks the line. */
export function sendsText(event: KeyboardEvent): boolean {
  return event.key === 'Enter' && !event.shiftKey && !isComposing(event);
}
