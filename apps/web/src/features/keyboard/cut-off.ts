import { on } from 'svelte/events';
import { toasts } from '../../ui/toasts.svelte.ts';
import { isTextEntry } from './shortcuts.ts';

const WAYS_OUT = ['Enter', 'Escape', 'Tab'];
const EDITING_KEYS = ['Enter', 'Backspace', 'Delete'];

function isTyping({ key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  return !ctrlKey && !metaKey && (key.length === 1 || EDITING_KEYS.includes(key));
}

/**
 * Someone else's move can close the field that a person is typing in. The rest of their sentence
 * must not then work as shortcuts, or press whichever button has the focus. Returns how to stop.
 */
export function catchCutOffTyping(): () => void {
  /** The field that this person is in, until they leave it themselves. */
  let field: Element | null = null;
  let isTold = false;

  function enter({ target }: Event): void {
    if (!isTextEntry(target)) return;
    field = target;
    isTold = false;
  }

  function leave(): void {
    field = null;
  }

  function onkeydown(event: KeyboardEvent): void {
    enter(event);
    if (field && field.getClientRects().length === 0 && isTyping(event)) {
      event.preventDefault();
      event.stopPropagation();
      if (!isTold) toasts.say('The game moved on and closed your field.');
      isTold = true;
    }
    if (WAYS_OUT.includes(event.key)) leave();
  }

  const first = { capture: true };
  const stops = [
    on(window, 'focusin', enter, first),
    on(window, 'keydown', onkeydown, first),
    on(window, 'pointerdown', leave, first),
  ];
  return () => stops.forEach((stop) => stop());
}
