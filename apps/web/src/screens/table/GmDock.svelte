<script lang="ts">
  import PipPanel from '../../features/pips/PipPanel.svelte';
  import SceneControls from '../../features/scenes/SceneControls.svelte';
  import StakesPanel from '../../features/tic/StakesPanel.svelte';
  import UndoButton from '../../features/undo/UndoButton.svelte';
</script>

<div class="stack desk">
  <PipPanel />
  <StakesPanel />
  <div class="row scene">
    <SceneControls />
    <span class="undo"><UndoButton /></span>
  </div>
</div>

<style>
  .desk {
    gap: var(--space-2);
    max-width: 56rem;
    margin-inline: auto;
  }

  .scene {
    padding-top: var(--space-2);
    border-top: 1px solid var(--line);
  }

  .undo {
    display: flex;
    flex: 1 1 9rem;
    justify-content: flex-end;
    min-width: 0;
  }
</style>
