<!-- What the writer alone is told about the message box. -->
<script lang="ts">
  import { countOf } from '@open-stakes/rules';
  import { getRoom } from '../../room/room.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import type { MessageDraft } from './draft.svelte.ts';

  interface Props {
    draft: MessageDraft;
    /** Names are on offer, so an unknown one is only unfinished. */
    completing: boolean;
    hearersId: string;
  }

  const { draft, completing, hearersId }: Props = $props();
  const room = getRoom();

  const whisper = $derived(draft.whisper);
  const refused = $derived(draft.setAside[0]);
  const boxInUse = $derived(draft.text.value.trim() !== '');
</script>

<div class="notices">
  {#if refused}
    <div class="row">
      <p class="typed" role="alert">A message was not sent. {refused.reason}</p>
      <Button
        small
        whyNot={boxInUse ? 'Send or clear what you are writing first.' : null}
        onclick={() => draft.putBack()}
      >
        Put it back in the box
      </Button>
    </div>
  {/if}
  {#if draft.hint}
    <p class="typed" role="alert">{draft.hint}</p>
  {:else if whisper && 'hint' in whisper && !completing}
    <p class="typed">{whisper.hint}</p>
  {:else if draft.unanswered > 0 && room.connection.status !== 'online'}
    <p>{countOf(draft.unanswered, 'message')} will be sent once you are online.</p>
  {/if}
  <div id={hearersId} aria-live="polite">
    {#if whisper && 'hearers' in whisper}
      <p class="hearers">Only <b><bdi>{whisper.hearers}</bdi></b> will read this.</p>
    {/if}
  </div>
</div>

<style>
  .notices {
    grid-column: 1 / -1;
  }

  p {
    max-height: 7rem;
    padding-top: var(--space-1);
    overflow: hidden;
    color: var(--caution);
    font-size: var(--text-sm);
  }

  .hearers {
    color: var(--chaos);
  }
</style>
