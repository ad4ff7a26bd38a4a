<!-- One picture, full screen. PhotoSwipe handles the wheel, dragging, pinching and the arrow keys. -->
<script lang="ts">
  import ZoomIn from '@lucide/svelte/icons/zoom-in';
  import ZoomOut from '@lucide/svelte/icons/zoom-out';
  import PhotoSwipe from 'photoswipe';
  import 'photoswipe/style.css';
  import { untrack } from 'svelte';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';

  interface Props {
    src: string;
    title: string;
    width: number;
    height: number;
    backing?: string | undefined;
    onclose: () => void;
  }

  const { src, title, width, height, backing, onclose }: Props = $props();

  const ZOOM_STEP = 1.5;
  const ZOOM_KEYS: Record<string, number> = { '+': 1, '=': 1, '-': -1, '0': -Infinity };
  /** The dialog's heading and buttons lie over the edges of the screen. */
  const PADDING = { top: 64, bottom: 72, left: 0, right: 0 };

  let viewer: PhotoSwipe | undefined;

  /** The zoom at which the whole picture fills the screen, however small the picture is. */
  function fitting(): number {
    return Math.min(innerWidth / width, (innerHeight - PADDING.top - PADDING.bottom) / height);
  }

  function open(appendToEl: HTMLElement) {
    viewer = new PhotoSwipe({
      dataSource: [{ src, width, height, alt: title }],
      appendToEl,
      padding: PADDING,
      initialZoomLevel: fitting,
      secondaryZoomLevel: () => Math.max(1, 2 * fitting()),
      maxZoomLevel: () => Math.max(4, 4 * fitting()),
      wheelToZoom: true,
      imageClickAction: 'zoom',
      tapAction: false,
      bgClickAction: false,
      closeOnVerticalDrag: false,
      pinchToClose: false,
      showHideAnimationType: 'none',
      // The dialog has the buttons, holds the focus and answers Escape.
      close: false,
      zoom: false,
      escKey: false,
      trapFocus: false,
      returnFocus: false,
    });
    viewer.init();
    // It would be a second, nameless dialog to a screen reader.
    viewer.element?.removeAttribute('role');
    return () => viewer?.destroy();
  }

  function zoom(steps: number) {
    const slide = viewer?.currSlide;
    if (!slide) return;
    const { initial, max } = slide.zoomLevels;
    const level = slide.currZoomLevel * ZOOM_STEP ** steps;
    slide.zoomTo(Math.min(max, Math.max(initial, level)), viewer?.getViewportCenterPoint(), 0);
  }

  function onkeydown({ key, ctrlKey, metaKey }: KeyboardEvent) {
    const steps = ZOOM_KEYS[key];
    if (steps && !ctrlKey && !metaKey) zoom(steps);
  }
</script>

<svelte:document {onkeydown} />

<Dialog {title} shape="full" {onclose}>
  <div style:--backing={backing} {@attach (frame) => untrack(() => open(frame))}></div>
  {#snippet actions()}
    <p class="hint">Scroll or press + and − to zoom. Drag or use the arrow keys to move.</p>
    <Button icon={ZoomOut} aria-label="Zoom out" data-repeats onclick={() => zoom(-1)} />
    <Button icon={ZoomIn} aria-label="Zoom in" data-repeats onclick={() => zoom(1)} />
  {/snippet}
</Dialog>

<style>
  div :global(.pswp) {
    --pswp-bg: var(--sunken);
    --pswp-root-z-index: 0;
  }

  div :global(img) {
    background: var(--backing);
  }

  p {
    flex: 1;
  }

  @media (pointer: coarse), (width < 40rem) {
    p {
      display: none;
    }
  }
</style>
