<script lang="ts">
  import CornerDownLeft from '@lucide/svelte/icons/corner-down-left';
  import SendHorizontal from '@lucide/svelte/icons/send-horizontal';
  import { countOf } from '@open-stakes/rules';
  import Button from '../../ui/Button.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import { Draft } from './draft.svelte.ts';
  import FormulaDice from './FormulaDice.svelte';

  /** Safari ends a composition just before the Enter that confirmed it, and marks it only so. */
  const COMPOSITION_KEY_CODE = 229;

  const room = getRoom();
  const draft = new Draft(room);

  let field = $state<HTMLTextAreaElement>();
  const inTheAir = $derived(room.rolling.findLast(({ body }) => body.kind === 'talk.roll'));
  const placeholder = $derived(
    !draft.voice || draft.voice.kind === 'self' ? 'Message, or /r 2d6' : `${draft.voice.label}…`,
  );

  function send() {
    void draft.send();
    field?.focus();
  }

  function sendOnEnter(event: KeyboardEvent) {
    const legacy: { keyCode: number } = event;
    const composing = event.isComposing || legacy.keyCode === COMPOSITION_KEY_CODE;
    if (event.key !== 'Enter' || event.shiftKey || composing) return;
    event.preventDefault();
    send();
  }

  function breakLine() {
    if (!field) return;
    field.setRangeText('\n', field.selectionStart, field.selectionEnd, 'end');
    draft.text.value = field.value;
    field.focus();
  }
</script>

<div class={['composer', { whispering: draft.voice?.kind === 'whisper' }]}>
  {#if inTheAir?.body.kind === 'talk.roll'}
    {#key inTheAir.id}
      <div class="card in-the-air" aria-hidden="true">
        <FormulaDice roll={inTheAir.body} tumbling />
      </div>
    {/key}
  {/if}
  {#if draft.hint}
    <p class="notice typed" role="alert">{draft.hint}</p>
  {:else if draft.unanswered > 0 && room.connection.status !== 'online'}
    <p class="notice">{countOf(draft.unanswered, 'message')} will be sent once you are online.</p>
  {/if}
  <div class="tools">
    <select aria-label="Voice" bind:value={draft.voiceId.value}>
      {#if !draft.voice}<option value={draft.voiceId.value}>Choose a voice</option>{/if}
      {#each draft.voices as { id, label } (id)}<option value={id}>{label}</option>{/each}
    </select>
    <span class="touch-only">
      <Button variant="quiet" icon={CornerDownLeft} aria-label="New line" onclick={breakLine} />
    </span>
  </div>
  <textarea
    aria-label="Message"
    aria-keyshortcuts="M"
    rows="1"
    dir="auto"
    enterkeyhint="send"
    {placeholder}
    bind:this={field}
    bind:value={draft.text.value}
    oninput={() => (draft.hint = null)}
    onkeydown={sendOnEnter}></textarea>
  <Button icon={SendHorizontal} aria-label="Send" onclick={send} />
</div>

<style>
  .composer {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: end;
    gap: var(--space-1) var(--space-2);
    padding: var(--space-1) var(--space-3) var(--space-3);
    border-top: 1px solid var(--line);
  }

  .notice,
  .tools {
    grid-column: 1 / -1;
  }

  .notice {
    max-height: 7rem;
    padding-top: var(--space-1);
    overflow: hidden;
    color: var(--caution);
    font-size: var(--text-sm);
  }

  .tools {
    display: flex;
    justify-content: space-between;
  }

  select {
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

  .whispering select {
    color: var(--chaos);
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
