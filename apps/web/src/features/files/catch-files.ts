import type { Attachment } from 'svelte/attachments';
import { toasts } from '../../ui/toasts.svelte.ts';

type Taker = (files: File[]) => unknown;

const NOT_HERE = 'Files cannot be added here. Pictures go in Prep, in a scene or on a character.';

/** The takers of files for each dialog, and for the page. The one that was added last gets them. */
const takers = new WeakMap<Element, Taker[]>();

function takersAt(place: Element): Taker[] {
  return takers.get(place) ?? [];
}

/** Takes the files that are dropped or pasted anywhere in the element's dialog, or else page. */
export function takesFiles(take: Taker): Attachment {
  return (element) => {
    const place = element.closest('dialog') ?? document.body;
    takers.set(place, [...takersAt(place), take]);
    return () => {
      const others = takersAt(place).filter((other) => other !== take);
      takers.set(place, others);
    };
  };
}

function placeInFront(): Element {
  const lastDialog = [...document.querySelectorAll('dialog[open]')].at(-1);
  return document.activeElement?.closest('dialog') ?? lastDialog ?? document.body;
}

function isTextField(target: EventTarget | null): boolean {
  return target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
}

/** A browser opens a dropped file or link in place of the page. A text field takes a link as text. */
function wouldLeavePage({ dataTransfer, target }: DragEvent): boolean {
  const types = dataTransfer?.types ?? [];
  return types.includes('Files') || (types.includes('text/uri-list') && !isTextField(target));
}

/** Word processors and spreadsheets copy a picture of the text along with it. */
function isCopiedText({ types }: DataTransfer): boolean {
  return types.includes('text/plain') && types.includes('text/html');
}

function hand(files: File[]): void {
  const take = takersAt(placeInFront()).at(-1);
  if (!take) toasts.say(NOT_HERE);
  else if (files.length > 0) take(files);
  else toasts.say('That is a link, not a file. Save the picture or copy it, and then add it.');
}

function clearHighlight(): void {
  document.querySelector('[data-dropping]')?.removeAttribute('data-dropping');
}

/** Sends every dropped or pasted file to its taker, so that none takes the tab out of the room. */
export function catchFiles(): void {
  addEventListener('dragover', (event) => {
    if (!wouldLeavePage(event)) return;
    event.preventDefault();
    const place = placeInFront();
    place.toggleAttribute('data-dropping', takersAt(place).length > 0);
  });
  addEventListener('dragleave', clearHighlight);

  addEventListener('drop', (event) => {
    clearHighlight();
    if (!wouldLeavePage(event)) return;
    event.preventDefault();
    hand(Array.from(event.dataTransfer?.files ?? []));
  });

  document.addEventListener('paste', (event) => {
    const { clipboardData } = event;
    if (!clipboardData?.files.length || isCopiedText(clipboardData)) return;
    event.preventDefault();
    hand(Array.from(clipboardData.files));
  });
}
