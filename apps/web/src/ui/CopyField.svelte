<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Copy from '@lucide/svelte/icons/copy';
  import Button from './Button.svelte';
  import { copyFrom } from './clipboard.ts';
  import { toasts } from './toasts.svelte.ts';

  interface Props {
    label: string;
    value: string;
    hint?: string;
    /** Blurs the value until the field has focus, because people stream their screens. */
    secret?: boolean;
    oncopy?: () => void;
  }

  const { label, value, hint, secret = false, oncopy }: Props = $props();
  const id = $props.id();

  let field = $state<HTMLInputElement>();
  let copiedValue = $state<string | null>(null);
  const copied = $derived(copiedValue === value);

  async function copy({ currentTarget: button }: MouseEvent) {
    if (!field || !(await copyFrom(field))) {
      toasts.say('This browser would not copy it. It is selected: copy it by hand.');
      return;
    }
    if (button instanceof HTMLElement) button.focus();
    copiedValue = value;
    oncopy?.();
  }
</script>

<div class="field">
  <label for={id}>{label}</label>
  <div class="line">
    <input
      {id}
      {value}
      readonly
      class={{ secret }}
      bind:this={field}
      onfocus={() => field?.select()}
    />
    <Button icon={copied ? Check : Copy} onclick={copy}>
      {copied ? 'Copied' : 'Copy'}<span class="visually-hidden">: {label}</span>
    </Button>
  </div>
  {#if hint}<p class="hint">{hint}</p>{/if}
</div>

<style>
  .field {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    text-align: start;
  }

  label {
    font-size: var(--text-sm);
    font-weight: 550;
  }

  .line {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: var(--space-2);
  }

  input {
    text-overflow: ellipsis;
  }

  .secret:not(:focus) {
    color: transparent;
    text-shadow: 0 0 0.6em var(--text);
  }
</style>
