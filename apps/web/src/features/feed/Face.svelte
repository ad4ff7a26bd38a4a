<!-- Who speaks or acts in an entry, in the margin beside it. -->
<script lang="ts">
  import Ear from '@lucide/svelte/icons/ear';
  import Flame from '@lucide/svelte/icons/flame';
  import { isMessage, traitsOf, type FeedEntry } from '@open-stakes/rules';
  import Portrait from '../pictures/Portrait.svelte';

  const { entry }: { entry: FeedEntry } = $props();

  const body = $derived(entry.body);
  const who = $derived.by(() => {
    switch (body.kind) {
      case 'talk.speech':
      case 'talk.emote':
        return body.speaker;
      case 'tic.npc-entered':
        return { id: body.npc ?? '', name: body.name };
      case 'tic.roll':
      case 'tic.committed':
      case 'pips.rolled':
      case 'pips.acted':
      case 'pips.bargained':
        return body.who;
      default:
        return null;
    }
  });
</script>

{#if who}
  <span class="face">
    <Portrait character={who} portrait={'portrait' in body ? body.portrait : undefined} plain />
  </span>
{:else if body.kind === 'talk.whisper'}
  <span class="whisper"><Ear size={18} aria-hidden="true" /></span>
{:else if traitsOf(body).tone === 'threat'}
  <span class="threat"><Flame size={18} aria-hidden="true" /></span>
{:else if body.kind === 'talk.roll' || (isMessage(body) && body.kind !== 'talk.narration')}
  <span class="person">
    <Portrait character={{ id: '', name: entry.by?.name ?? '' }} portrait={null} plain />
  </span>
{/if}

<style>
  span {
    --portrait-size: 2rem;

    position: absolute;
    display: grid;
    place-items: center;
    width: 2rem;
    margin-inline-start: calc(-1 * var(--gutter));
  }

  .whisper {
    margin-top: var(--space-1);
    color: var(--chaos);
  }

  .threat {
    margin-top: 2px;
    color: var(--bad);
  }

  .person {
    --portrait-size: 1.5rem;
  }
</style>
