<script lang="ts">
  import Select from '../../ui/Select.svelte';
  import { getRoom } from '../../room/room.svelte.ts';
  import { fileName } from '../files/download.ts';
  import DownloadButton from '../files/DownloadButton.svelte';

  const room = getRoom();
  let session = $state<number | null>(null);

  const current = $derived(room.game.session);
  const sessions = $derived(Array.from({ length: current }, (_, back) => current - back));
  const options = $derived([
    { value: null, label: 'The whole room' },
    ...sessions.map((value) => ({
      value,
      label: value === current ? `Session ${value} (this one)` : `Session ${value}`,
    })),
  ]);
  const covers = $derived(session === null ? [] : [`session ${session}`]);
</script>

<section class="stack">
  <h3>Recap</h3>
  <p class="hint">
    The chronicle as Markdown, with what is still open in the ledger. It holds no secrets and no
    whispers.
  </p>
  <div class="row">
    <Select label="What to recap" hideLabel {options} bind:value={session} />
    <DownloadButton
      path={session === null ? 'recap' : `recap?session=${session}`}
      saveAs={fileName([room.view.title, ...covers, 'recap'], 'md')}
    >
      Download the recap
    </DownloadButton>
  </div>
</section>
