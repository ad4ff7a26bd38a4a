import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';

const ITEM_TYPE = 'application/x-open-stakes-item';

/** Lets a mouse drag one item of a list onto another. Buttons do the same for keys and touch. */
export function dragging(
  item: string,
  ondrop: (dropped: string) => unknown,
): Attachment<HTMLElement> {
  return (element) => {
    const highlight = (isTarget: boolean) => element.toggleAttribute('data-drop-target', isTarget);
    element.draggable = true;

    const stops = [
      on(element, 'dragstart', ({ dataTransfer }) => dataTransfer?.setData(ITEM_TYPE, item)),
      on(element, 'dragover', (event) => {
        if (highlight(event.dataTransfer?.types.includes(ITEM_TYPE) ?? false)) {
          event.preventDefault();
        }
      }),
      on(element, 'dragleave', () => highlight(false)),
      on(element, 'drop', (event) => {
        event.preventDefault();
        highlight(false);
        const dropped = event.dataTransfer?.getData(ITEM_TYPE);
        if (dropped && dropped !== item) ondrop(dropped);
      }),
    ];
    return () => stops.forEach((stop) => stop());
  };
}
