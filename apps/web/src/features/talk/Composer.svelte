<script lang="ts">
  import CornerDownLeft from '@lucide/svelte/icons/corner-down-left';
  import SendHorizontal from '@lucide/svelte/icons/send-horizontal';
  import { untrack, type Snippet } from 'svelte';
  import Button from '../../ui/Button.svelte';
  import { growsWith } from '../../ui/grow.ts';
  import { getRoom } from '../../room/room.svelte.ts';
  import { Completer } from './completer.svelte.ts';
  import { MessageDraft } from './draft.svelte.ts';
  import ComposerNotices from './ComposerNotices.svelte';
  import { isComposing, sendsText } from './enter-key.ts';
  import FormulaDice from './FormulaDice.svelte';
  import NameList from './NameList.svelte';

  /** Its children stand at the end of the row of tools. */
  const { children }: { children?: Snippet } = $props();
  const room = getRoom();
  const draft = new MessageDraft(room);
  const completer = new Completer(room, draft);
  const id = $props.id();

  let field = $state<HTMLTextAreaElement>();
  const inTheAir = $derived(room.rolling.findLast(({ body }) => body.kind === 'talk.roll'));
  const placeholder = $derived(
    !draft.voice || draft.voice.kind === 'self' ? 'Message, or /r 2d6' : `${draft.voice.label}…`,
  );
  const completing = $derived(completer.options.length > 0);

  $effect(() => {
    const { refusedMessages } = room;
    untrack(() => draft.takeBack(refusedMessages));
  });

  function send() {
    void draft.send();
    field?.focus();
  }

  function onkeydown(event: KeyboardEvent) {
    if (isComposing(event)) return;
    if (completer.takeKey(event) || (event.key === 'ArrowUp' && draft.recall())) {
      event.preventDefault();
    } else if (sendsText(event)) {
      event.preventDefault();
      send();
    }
  }

  function noteCaret() {
    completer.caret = field?.selectionStart ?? 0;
  }

  function breakLine() {
    if (!field) return;
    field.setRangeText('\n', field.selectionStart, field.selectionEnd, 'end');
    draft.text.value = field.value;
    field.focus();
  }
</script>

<svelte:window onpagehide={() => draft.storeAgain()} />

<div class={['composer', { whispering: draft.whisper }]}>
  {#if inTheAir?.body.kind === 'talk.roll'}
    {#key inTheAir.id}
      <div class="card in-the-air" aria-hidden="true">
        <FormulaDice roll={inTheAir.body} tumbling />
      </div>
    {/key}
  {/if}
  {#if completing}<NameList id="{id}-names" {completer} />{/if}
  <ComposerNotices {draft} {completing} hearersId="{id}-hearers" />
  <div class="tools">
    <select aria-label="Voice" bind:value={draft.voiceId.value}>
      {#if !draft.voice}<option value={draft.voiceId.value}>Choose a voice</option>{/if}
      {#each draft.voices as voice (voice.id)}<option value={voice.id}>{voice.label}</option>{/each}
    </select>
    <span class="touch-only">
      <Button variant="quiet" icon={CornerDownLeft} aria-label="New line" onclick={breakLine} />
    </span>
    {@render children?.()}
  </div>
  <textarea
    aria-label="Message"
    aria-keyshortcuts="M"
    aria-describedby="{id}-hearers"
    aria-autocomplete="list"
    aria-controls={completing ? `${id}-names` : undefined}
    aria-activedescendant={completing ? `${id}-names-${completer.active}` : undefined}
    rows="1"
    dir="auto"
    enterkeyhint="send"
    {placeholder}
    bind:this={field}
    bind:value={draft.text.value}
    {@attach growsWith(() => draft.text.value)}
    oninput={() => {
      draft.hint = null;
      noteCaret();
    }}
    onkeyup={noteCaret}
    onclick={noteCaret}
    onfocus={({ currentTarget }) => (completer.field = currentTarget)}
    onblur={() => (completer.field = null)}
    {onkeydown}></textarea>
  <Button icon={SendHorizontal} aria-label="Send" onclick={send} />
</div>

<style>
  .composer {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: end;
    gap: var(--space-1) var(--space-2);
    padding: 0 var(--space-3) var(--space-3);
    border-top: 1px solid var(--line);
  }

  .tools {
    display: flex;
    grid-column: 1 / -1;
    align-items: center;
  }

  select {
    margin-inline-end: auto;
    padding: 0 var(--space-1);
    border-color: transparent;
    background: var(--surface);
    color: var(--text-soft);
    text-overflow: ellipsis;
    cursor: pointer;
    field-sizing: content;
  }

  textarea {
    max-height: min(12rem, 30dvh);
    padding-block: 0.6rem;
    resize: none;
    field-sizing: content;
  }

  textarea::placeholder {
    overflow: hidden;
    white-space: nowrap;
  }

  .whispering textarea {
    border: 1px dashed var(--chaos);
  }

  .in-the-air {
    position: absolute;
    inset: auto var(--space-3) calc(100% + var(--space-3));
    box-shadow: var(--shadow);
    pointer-events: none;
  }

  @media not (pointer: coarse) {
    .touch-only {
      display: none;
    }

    select {
      min-height: 2rem;
      font-size: var(--text-sm);
    }
  }
</style>
