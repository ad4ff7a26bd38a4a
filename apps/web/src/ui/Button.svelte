<script lang="ts" module>
  import type { LucideIcon } from '@lucide/svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';

  export interface ButtonProps extends Omit<HTMLButtonAttributes, 'disabled' | 'onclick'> {
    /** `primary` is for the one next act on a screen. */
    variant?: 'primary' | 'plain' | 'quiet' | 'danger';
    /** Smaller under a mouse. On a touch screen it keeps its full size. */
    small?: boolean;
    wide?: boolean;
    /** Without children, give an `aria-label` too. */
    icon?: LucideIcon;
    /** Disables the button. It stays focusable, and pressing it tells the reason. */
    whyNot?: string | null;
    /** While a returned promise is pending, further presses are ignored. */
    onclick?: (event: MouseEvent) => unknown;
  }
</script>

<script lang="ts">
  import { toasts } from './toasts.svelte.ts';

  const {
    variant = 'plain',
    small = false,
    wide = false,
    icon: Icon,
    whyNot = null,
    onclick,
    children,
    class: extraClass,
    ...rest
  }: ButtonProps = $props();

  let busy = $state(false);

  async function press(event: MouseEvent) {
    if (whyNot || busy) {
      event.preventDefault();
      if (whyNot) toasts.say(whyNot);
      return;
    }
    busy = true;
    try {
      await onclick?.(event);
    } finally {
      busy = false;
    }
  }
</script>

<button
  type="button"
  title={whyNot ?? rest['aria-label']}
  {...rest}
  class={['button', variant, { small, wide, busy, bare: !children }, extraClass]}
  aria-disabled={whyNot || busy ? true : undefined}
  onclick={press}
>
  {#if Icon}<Icon size={small ? 16 : 18} aria-hidden="true" />{/if}
  {@render children?.()}
</button>

<style>
  .button {
    position: relative;
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: var(--space-2);
    min-width: var(--target);
    max-width: 100%;
    min-height: var(--target);
    padding: var(--space-1) var(--space-4);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--raised);
    font-size: var(--text-sm);
    font-weight: 550;
    line-height: 1.2;
    transition:
      background var(--quick),
      filter var(--quick);
  }

  /* A tint that can be seen through, since a button can lie over a card or have its own colour. */
  .button:hover {
    --tint: color-mix(in srgb, var(--text) 10%, transparent);

    background-image: linear-gradient(var(--tint), var(--tint));
  }

  .button[aria-pressed='true'] {
    background: color-mix(in srgb, var(--raised), var(--text) 10%);
    border-color: var(--gold);
    box-shadow: inset 0 0 0 1px var(--gold);
  }

  .primary,
  .primary:hover {
    border-color: transparent;
    background: var(--gold-fill);
    box-shadow: 0 0 1.25rem var(--glow);
    color: var(--on-gold);
  }

  /* Hovering must change no size, or a button could wrap away from under the pointer. */
  .primary {
    font-size: var(--text-md);
    font-weight: 650;
  }

  .primary:hover {
    filter: brightness(1.07);
  }

  .quiet {
    padding-inline: var(--space-3);
    border-color: transparent;
    background: none;
    color: var(--text-soft);
  }

  .quiet:hover {
    color: var(--text);
  }

  .danger {
    border-color: var(--bad);
    color: var(--bad);
  }

  .small {
    min-height: 2.125rem;
    padding-inline: var(--space-3);
    font-size: var(--text-sm);
  }

  @media (pointer: coarse) {
    .small {
      min-height: var(--target);
    }
  }

  .bare {
    flex: none;
    padding-inline: 0;
  }

  .wide {
    width: 100%;
  }

  .button[aria-disabled]:not(.busy) {
    box-shadow: none;
    filter: saturate(0.4);
    opacity: 0.5;
    cursor: not-allowed;
  }

  .busy {
    cursor: progress;
  }
</style>
