<script lang="ts">
  /** Browsers offer none over plain http, which is how a TV at home reaches its server. */
  const hasLock = 'wakeLock' in navigator;

  /** Browsers let go of the lock whenever the page is hidden. */
  function lock() {
    if (document.hidden || !hasLock) return;
    // A device that is saving its battery may refuse, and the page works all the same.
    // eslint-disable-next-line baseline/use-baseline -- it is used only where it exists
    navigator.wakeLock.request('screen').catch(() => undefined);
  }

  /** Chromium also keeps the screen on for a live video that is in view, however small. */
  function playBlank(video: HTMLVideoElement) {
    const canvas = document.createElement('canvas');
    const brush = canvas.getContext('2d');
    video.srcObject = canvas.captureStream();
    brush?.fillRect(0, 0, 1, 1);
  }

  lock();
</script>

<svelte:document onvisibilitychange={lock} />

{#if !hasLock}
  <video muted autoplay playsinline aria-hidden="true" tabindex="-1" {@attach playBlank}></video>
{/if}

<style>
  video {
    position: fixed;
    inset: 0;
    width: 2px;
    height: 2px;
  }
</style>
