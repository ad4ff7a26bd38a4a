<script lang="ts">
  import type { DangerPlan, ScenePlan } from '@open-stakes/rules';
  import { tellChoiceStakes } from '../../games/tic/look.ts';
  import DraftNotices from '../../room/DraftNotices.svelte';
  import Picture from '../pictures/Picture.svelte';
  import { GAME_OPTIONS } from './games.ts';
  import type { PlanDraft } from './plan-draft.ts';

  const { draft }: { draft: PlanDraft } = $props();

  const LABELS: Record<keyof ScenePlan, string> = {
    game: 'Game',
    title: 'Title',
    readAloud: 'Read-aloud text',
    notes: 'Secret notes',
    picture: 'Picture',
    stakes: 'Stakes',
    choiceStakes: 'Stakes by Choice',
    npcs: 'NPCs',
    timeframe: 'Timeframe',
    dangerLevel: 'Danger Level',
    dangers: 'Dangers',
  };

  function tellDanger({ name, hidden, limits }: DangerPlan): string {
    return `${name}${hidden ? ' (hidden)' : ''}${limits && `: ${limits}`}`;
  }

  function tellNpc({ name, stakes, choiceStakes }: ScenePlan['npcs'][number]): string {
    return [name, `d${stakes}`, tellChoiceStakes(choiceStakes)].filter(Boolean).join(', ');
  }

  function tell(plan: ScenePlan, field: keyof ScenePlan): string | number | null | undefined {
    if (field === 'game') return GAME_OPTIONS.find(({ value }) => value === plan.game)?.label;
    if (field === 'stakes') return `d${plan.stakes}`;
    if (field === 'choiceStakes') return tellChoiceStakes(plan.choiceStakes);
    if (field === 'npcs') return plan.npcs.map(tellNpc).join('\n');
    if (field === 'dangers') return plan.dangers.map(tellDanger).join('\n');
    return plan[field];
  }
</script>

<DraftNotices {draft} labels={LABELS} joinable={['readAloud', 'notes', 'npcs', 'dangers']}>
  {#snippet version(plan, field)}
    {#if field === 'picture' && plan.picture}
      <Picture image={plan.picture} alt="The picture" />
    {:else}
      {tell(plan, field) || 'None'}
    {/if}
  {/snippet}
</DraftNotices>
