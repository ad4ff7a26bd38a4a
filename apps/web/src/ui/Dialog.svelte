<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import Button from './Button.svelte';
  import Toasts from './Toasts.svelte';
  import { toasts } from './toasts.svelte.ts';

  interface Props {
    title: string;
    /** The dialog is open for as long as it is rendered: stop rendering it here. */
    onclose: () => void;
    shape?: 'normal' | 'wide' | 'drawer' | 'full';
    children: Snippet;
    actions?: Snippet;
  }

  const { title, onclose, shape = 'normal', children, actions }: Props = $props();
  const headingId = $props.id();

  /**
   * Without an `autofocus`, the focus starts on Close. Someone who began to type would close the
   * dialog with their first space, and the letters after it would be shortcuts.
   */
  function leaveCloseButton(dialog: HTMLDialogElement) {
    const body = dialog.querySelector<HTMLElement>('.body');
    if (!body || !document.activeElement?.closest('header')) return;
    const first = body.querySelector<HTMLElement>('button, input, select, textarea, summary');
    // On a touch screen, a field would bring up a keyboard that nobody asked for.
    const startsTyping = first?.matches(':read-write') && matchMedia('(pointer: fine)').matches;
    (first && startsTyping ? first : body).focus();
  }

  function showModal(dialog: HTMLDialogElement) {
    const opener = document.activeElement;
    const region = dialog.closest<HTMLElement>('[tabindex]');
    // Its opener's part of the page may be hidden later, as when a keyboard comes up. Left in there,
    // it would vanish and still block the page.
    document.body.append(dialog);
    dialog.showModal();
    leaveCloseButton(dialog);
    // Browsers give the focus back when a dialog closes, but not when it is removed.
    return () => {
      dialog.remove();
      (opener instanceof HTMLElement && opener.isConnected ? opener : region)?.focus();
    };
  }

  /** A browser leaves a field where it is if any of it shows, or if the dialog shrinks around it. */
  function keepFieldInSight(body: HTMLElement) {
    const show = () =>
      body.querySelector('input:read-write:focus')?.scrollIntoView({ block: 'nearest' });
    const resizes = new ResizeObserver(show);
    resizes.observe(body);
    body.addEventListener('focusin', show);
    return () => resizes.disconnect();
  }

  /** As `closedby="any"` would, which Safari lacks. A drag that began inside is no such click. */
  function closeFromOutside(dialog: HTMLDialogElement) {
    let beganOutside = false;
    const isOutside = ({ target, clientX: x, clientY: y }: MouseEvent) => {
      const { left, right, top, bottom } = dialog.getBoundingClientRect();
      return target === dialog && (x < left || x > right || y < top || y > bottom);
    };
    dialog.addEventListener('pointerdown', (event) => (beganOutside = isOutside(event)));
    dialog.addEventListener('click', (event) => {
      // The second half of the double click that opened it lands here too.
      if (beganOutside && isOutside(event) && event.detail < 2) dialog.close();
    });
  }
</script>

<!-- This keeps its place among its siblings, for Svelte to remove. -->
<div hidden>
  <dialog
    class={shape}
    aria-labelledby={headingId}
    {onclose}
    {@attach showModal}
    {@attach closeFromOutside}
  >
    <header>
      <h2 id={headingId} class="typed">{title}</h2>
      <Button variant="quiet" icon={X} aria-label="Close" onclick={onclose} />
    </header>
    {#if toasts.standing}<p class="standing" role="alert">{toasts.standing}</p>{/if}
    <div><Toasts inPlace={toasts.standing !== null} /></div>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
    <div class="body stack" tabindex="0" {@attach keepFieldInSight}>{@render children()}</div>
    {#if actions}<footer class="row">{@render actions()}</footer>{/if}
  </dialog>
</div>

<style>
  dialog {
    display: flex;
    flex-direction: column;
    width: min(34rem, 100vw - var(--space-4));
    max-width: none;
    max-height: calc(100dvh - var(--space-5));
    padding: 0;
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    background: var(--surface);
    box-shadow: var(--shadow);
    color: var(--text);
    font: var(--text-md) / 1.45 var(--font-plain);
    text-align: start;
  }

  dialog::backdrop {
    /* In the oldest browsers a backdrop inherits no tokens. */
    background: var(--scrim, rgb(6 5 10 / 60%));
  }

  .wide {
    width: min(52rem, 100vw - var(--space-4));
  }

  .drawer {
    width: min(36rem, 100vw);
    height: 100dvh;
    max-height: none;
    margin-inline-end: 0;
    border-radius: 0;
  }

  .full {
    width: 100vw;
    height: 100dvh;
    max-height: none;
    border: 0;
    border-radius: 0;
  }

  .full > :is(header, footer) {
    z-index: 1;
    background: var(--surface);
  }

  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: var(--space-2) var(--space-2) var(--space-2) var(--space-4);
    border-bottom: 1px solid var(--line);
  }

  h2 {
    font-size: var(--text-lg);
  }

  .standing {
    padding: var(--space-2) var(--space-4);
    border-bottom: 1px solid var(--caution);
    background: color-mix(in srgb, var(--caution) 12%, var(--surface));
    font-size: var(--text-sm);
    font-weight: 600;
  }

  .body {
    position: relative;
    flex: 1 1 auto;
    gap: var(--space-4);
    padding: var(--space-4);
    overflow-y: auto;
    outline-offset: -2px;
    scroll-padding-block: var(--space-2);
  }

  .body > :global(*) {
    flex-shrink: 0;
  }

  footer {
    justify-content: flex-end;
    padding: var(--space-3) var(--space-4);
    border-top: 1px solid var(--line);
  }
</style>
