import { tabStore } from '../ui/storage.ts';

const RELOADED_FOR = 'open-stakes:reloaded-for';

const pageBuild = document.querySelector('meta[name="build"]')?.getAttribute('content') ?? '';

/** Picks up a new web app after the server is upgraded. Drafts and the outbox survive it. */
export function reloadIfOutdated(serverBuild: string): void {
  if (pageBuild === '' || pageBuild === serverBuild) return;
  // Once for each build, or nodes of mixed versions would keep the page reloading.
  if (tabStore.getItem(RELOADED_FOR) === serverBuild) return;
  tabStore.setItem(RELOADED_FOR, serverBuild);
  location.reload();
}
