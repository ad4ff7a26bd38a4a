import type { Attachment } from 'svelte/attachments';

/** Fits a text area to its text, where `field-sizing` is missing: in Firefox and in Safari before 26.2. */
export function growsWith(text: () => string): Attachment<HTMLTextAreaElement> {
  return (area) => {
    if (CSS.supports('field-sizing', 'content')) return;
    const isEmpty = text() === '';
    area.style.height = '';
    // A field that is out of sight has no height to measure.
    if (isEmpty || area.scrollHeight === 0) return;
    const borders = area.offsetHeight - area.clientHeight;
    area.style.height = `${area.scrollHeight + borders}px`;
  };
}
