<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import {
    createFields,
    listOf,
    SAMPLE_PIP_SCENES,
    sameName,
    scenePlan,
    STARTER_CAST,
    STARTER_SCENE,
  } from '@open-stakes/rules';
  import Button from '../../../ui/Button.svelte';
  import { toasts } from '../../../ui/toasts.svelte.ts';
  import CommandButton from '../../../room/CommandButton.svelte';
  import { getRoom } from '../../../room/room.svelte.ts';
  import { summaryOf } from './summary.ts';

  const { onstarted }: { onstarted: () => void } = $props();
  const room = getRoom();

  // The samples may exceed a host's limits. They are read without limits, and their buttons say so.
  const roomy = { nameLength: Infinity, textLength: Infinity, listItems: Infinity };
  const schema = scenePlan(createFields({ ...room.view.limits, ...roomy }));
  const plans = [STARTER_SCENE, ...SAMPLE_PIP_SCENES].map((plan) => schema.parse(plan));

  const missing = $derived(
    STARTER_CAST.filter(
      ({ name }) => !room.game.characters.some((other) => sameName(other.name, name)),
    ),
  );

  async function addCast() {
    for (const character of missing) {
      const answer = await room.send({ type: 'cast.create', ...character });
      if (answer.status !== 'done') return;
    }
    toasts.say('The starter cast is waiting to be claimed.');
  }
</script>

<ul class="bare-list" aria-label="Ready-made">
  {#each plans as plan (plan.title)}
    <li>
      <div>
        <h3>{plan.title}</h3>
        <p class="hint">{summaryOf({ plan })}</p>
      </div>
      <CommandButton
        small
        aria-label="Start {plan.title}"
        command={{ type: 'scene.start', plan }}
        ondone={onstarted}
      >
        Start
      </CommandButton>
      <CommandButton
        small
        variant="quiet"
        icon={Plus}
        aria-label="Copy {plan.title} to the library"
        command={{ type: 'prep.saveScene', plan }}
      />
    </li>
  {/each}
  <li>
    <div>
      <h3>A cast to claim</h3>
      <p class="hint">{listOf(STARTER_CAST.map(({ name }) => name))}</p>
    </div>
    <Button
      small
      whyNot={missing.length === 0 ? 'They are all in the cast.' : null}
      onclick={addCast}
    >
      Add the cast
    </Button>
  </li>
</ul>
<p class="hint">The pip scenes are adapted from Florian Kalenda's One Action per Pip.</p>

<style>
  li {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-2);
    border-top: 1px solid var(--line);
  }

  div {
    flex: 1;
    min-width: 0;
  }

  h3 {
    font-size: var(--text-md);
  }

  .hint {
    font-size: var(--text-xs);
  }
</style>
