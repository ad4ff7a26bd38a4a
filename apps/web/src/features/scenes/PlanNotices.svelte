<script lang="ts">
  import type { CastRole, ScenePlan } from '@open-stakes/rules';
  import type { TrackedDanger } from '../../games/pips/tracks.ts';
  import { tellChoiceStakes } from '../../games/tic/look.ts';
  import DraftNotices from '../../room/DraftNotices.svelte';
  import Picture from '../pictures/Picture.svelte';
  import { GAME_OPTIONS } from './games.ts';
  import type { DraftedScene, PlanDraft } from './plan-draft.ts';

  const { draft }: { draft: PlanDraft } = $props();

  const LABELS: Record<keyof DraftedScene, string> = {
    game: 'Game',
    title: 'Title',
    readAloud: 'Read-aloud text',
    notes: 'Secret notes',
    picture: 'Picture',
    stakes: 'Stakes',
    choiceStakes: 'Stakes by Choice',
    npcs: 'NPCs',
    cast: 'NPCs from the roster',
    timeframe: 'Timeframe',
    dangerLevel: 'Danger Level',
    dangers: 'Dangers',
  };

  function tellDanger({ name, hidden, limits, segments }: TrackedDanger): string {
    const track = segments > 0 ? ` (a track of ${segments})` : '';
    return `${name}${hidden ? ' (hidden)' : ''}${track}${limits && `: ${limits}`}`;
  }

  function tellNpc({ name, stakes, choiceStakes }: ScenePlan['npcs'][number]): string {
    return [name, `d${stakes}`, tellChoiceStakes(choiceStakes)].filter(Boolean).join(', ');
  }

  function tellRole({ name, hidden }: CastRole): string {
    return hidden ? `${name} (off stage)` : name;
  }

  function tell(plan: DraftedScene, field: keyof DraftedScene): string | number | null | undefined {
    if (field === 'game') return GAME_OPTIONS.find(({ value }) => value === plan.game)?.label;
    if (field === 'stakes') return `d${plan.stakes}`;
    if (field === 'choiceStakes') return tellChoiceStakes(plan.choiceStakes);
    if (field === 'npcs') return plan.npcs.map(tellNpc).join('\n');
    if (field === 'dangers') return plan.dangers.map(tellDanger).join('\n');
    if (field === 'cast') return plan.cast.map(tellRole).join('\n');
    return plan[field];
  }
</script>

<DraftNotices {draft} labels={LABELS} joinable={['readAloud', 'notes', 'npcs', 'cast', 'dangers']}>
  {#snippet version(plan, field)}
    {#if field === 'picture' && plan.picture}
      <Picture image={plan.picture} alt="The picture" />
    {:else}
      {tell(plan, field) || 'None'}
    {/if}
  {/snippet}
</DraftNotices>
