import { Preference } from '../../ui/preference.svelte.ts';

/** Single keys get in the way of speech input, so they can be turned off. */
export const singleKeyShortcuts = new Preference('shortcuts', true);

const TEXT_ENTRY = 'textarea, select, input:not([type=radio], [type=checkbox])';

export function isTextEntry(target: EventTarget | null): target is Element {
  return target instanceof Element && target.matches(TEXT_ENTRY);
}

/** Whether a key press is meant for the room, not for a field, a dialog or the browser. */
export function isShortcut(event: KeyboardEvent): boolean {
  if (!singleKeyShortcuts.on || event.repeat || event.isComposing) return false;
  if (event.ctrlKey || event.metaKey || event.altKey) return false;
  if (isTextEntry(event.target)) return false;
  return document.querySelector('dialog[open]') === null;
}

/** A control names its own key in `aria-keyshortcuts`, which screen readers announce too. */
export function pressControlFor(key: string): boolean {
  const controls = [...document.querySelectorAll<HTMLElement>('[aria-keyshortcuts]')];
  const control = controls.find(
    (candidate) =>
      candidate.getAttribute('aria-keyshortcuts') === key && candidate.getClientRects().length > 0,
  );
  control?.focus();
  control?.click();
  return control !== undefined;
}
